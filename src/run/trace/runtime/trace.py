# Logs for a traced program. The format is described in src/compare/trace/tracer.ts.
def grid_dp_start():
    # The program shares this scope, and may give these names other meanings.
    from builtins import dict, enumerate, float, hasattr, int, isinstance, len, list, map, str, tuple

    MAX_LINES, MAX_ROW = 20000, 200
    counts = dict()

    def word(value):
        if hasattr(value, "__index__") and not hasattr(value, "__len__"):
            return str(int(value))
        if isinstance(value, float) or isinstance(value, str) and value.isdigit():
            return str(value)
        return "_"

    def emit(site, words):
        count = counts[site] = counts.get(site, 0) + 1
        if count <= MAX_LINES:
            grid_dp_log(" ".join(map(str, (site, *words))))

    def entry(site, value, keys):
        if not isinstance(value, (list, tuple)):
            emit(site, (word(value), *keys))
        elif len(value) <= MAX_ROW and len(keys) < 4:
            for at, item in enumerate(value):
                entry(site, item, (*keys, at))

    def trace(site, value, array, *keys):
        if counts.get(site, 0) < MAX_LINES:
            words = []
            for key in keys:
                if isinstance(array, list) and isinstance(key, int):
                    key += len(array) if key < 0 else 0
                    array = array[key] if 0 <= key < len(array) else None
                words += map(word, key if isinstance(key, tuple) else (key,))
            entry(site, value, words)
        return value

    def mark(site):
        emit(site, ())
        return True

    def turns(site, items):
        for item in items:
            mark(site)
            yield item

    return trace, mark, turns


grid_dp_trace, grid_dp_mark, grid_dp_turns = grid_dp_start()
