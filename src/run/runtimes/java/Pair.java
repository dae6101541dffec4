package javafx.util;

import java.util.AbstractMap;

/** The class of this name that LeetCode provides. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
