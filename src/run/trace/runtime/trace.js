// Logs for a traced program. The format is described in src/compare/trace/tracer.ts.
/* global grid_dp_log */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- The program calls it.
const grid_dp = (() => {
  const [MAX_LINES, MAX_ROW] = [20000, 200];
  const counts = [];

  function word(value) {
    if (typeof value === 'boolean') return Number(value);
    const isDigits = typeof value === 'string' && /^-?\d+$/.test(value);
    return isDigits || typeof value === 'number' || typeof value === 'bigint' ? value : '_';
  }

  function mark(site, ...words) {
    counts[site] = (counts[site] ?? 0) + 1;
    if (counts[site] <= MAX_LINES) grid_dp_log([site, ...words].join(' '));
  }

  function trace(site, value, ...keys) {
    if (counts[site] >= MAX_LINES) return value;
    if (!Array.isArray(value) && !ArrayBuffer.isView(value)) mark(site, word(value), ...keys.map(word));
    else if (value.length <= MAX_ROW && keys.length < 4)
      value.forEach((item, at) => trace(site, item, ...keys, at));
    return value;
  }

  return { mark, trace };
})();
