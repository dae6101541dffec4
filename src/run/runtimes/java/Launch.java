package griddp;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.*;

/** Loads the program's classes afresh, and calls its entry: the judge's method, or `main`. */
final class Launch {
    private final Map<String, byte[]> classFiles = new TreeMap<>();
    /** Null for a program that reads standard input. */
    private final String name;
    private final List<String> types;
    private final boolean keepsState;
    private final Method entry;

    private final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String className, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classFiles.get(className);
            if (bytes == null) return super.loadClass(className, resolve);
            Class<?> loaded = findLoadedClass(className);
            return loaded != null ? loaded : defineClass(className, bytes, 0, bytes.length);
        }
    }

    /** Throws NoSuchMethodException if the program has no such entry. */
    Launch(String name, List<String> types) throws IOException, ReflectiveOperationException {
        this.name = name;
        this.types = types;
        for (File file : new File(".").listFiles()) {
            if (!file.getName().endsWith(".class")) continue;
            byte[] bytes = new byte[(int) file.length()];
            try (FileInputStream stream = new FileInputStream(file)) {
                new java.io.DataInputStream(stream).readFully(bytes);
            }
            classFiles.put(file.getName().substring(0, file.getName().length() - ".class".length()), bytes);
        }
        Loader loader = new Loader();
        Method best = null;
        boolean anyState = false;
        for (String className : classFiles.keySet()) {
            Class<?> type = loader.loadClass(className);
            for (Field field : type.getDeclaredFields()) anyState |= isState(field);
            for (Method method : type.getDeclaredMethods())
                if (fits(method) && (best == null || rank(method) > rank(best))) best = method;
        }
        if (best == null)
            throw new NoSuchMethodException(name == null ? "main(String[])" : name + "(" + String.join(", ", types) + ")");
        entry = best;
        keepsState = anyState;
    }

    private static boolean isState(Field field) {
        boolean constant = Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
        return Modifier.isStatic(field.getModifiers()) && !constant;
    }

    /** The class that the judge would use comes first, and in it a public method. */
    private int rank(Method method) {
        boolean judged = method.getDeclaringClass().getName().equals(name == null ? "Main" : "Solution");
        return (judged ? 4 : 0) + (Modifier.isPublic(method.getModifiers()) ? 2 : 0) + Math.min(1, method.getParameterCount());
    }

    private boolean fits(Method method) {
        Type[] parameters = method.getGenericParameterTypes();
        if (!method.getName().equals(name == null ? "main" : name) || Modifier.isAbstract(method.getModifiers())) return false;
        if (name == null) return parameters.length == 0 || parameters.length == 1 && parameters[0] == String[].class;
        if (parameters.length != types.size()) return false;
        for (int i = 0; i < parameters.length; i++) {
            String type = types.get(i).replace("string", "char[]");
            if (depth(parameters[i]) != (type.length() - type.replace("[]", "").length()) / 2) return false;
        }
        return true;
    }

    /** The type of the items of an array, a list or a string, or null. */
    private static Type itemType(Type type) {
        if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[0];
        return type == String.class ? char.class : type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    private static int depth(Type type) {
        return type == null ? -1 : 1 + depth(itemType(type));
    }

    /** The next value, as the type that the program declares. */
    private static Object decode(Type type, ByteBuffer words) {
        long word = words.getLong();
        Type item = itemType(type);
        if (type == long.class || type == Long.class) return word;
        if (type == char.class || type == Character.class) return (char) word;
        if (item == null) return (int) word;
        if (type == int[].class) {
            int[] numbers = new int[(int) word];
            for (int i = 0; i < word; i++) numbers[i] = (int) words.getLong();
            return numbers;
        }
        if (type instanceof ParameterizedType) {
            List<Object> list = new ArrayList<>();
            for (int i = 0; i < word; i++) list.add(decode(item, words));
            return list;
        }
        Object array = Array.newInstance((Class<?>) item, (int) word);
        for (int i = 0; i < word; i++) Array.set(array, i, decode(item, words));
        return type == String.class ? new String((char[]) array) : array;
    }

    private static String show(Object result) {
        boolean real = result instanceof Double || result instanceof Float;
        double number = real ? ((Number) result).doubleValue() : Double.NaN;
        return number % 1 == 0 ? new BigDecimal(number).toPlainString() : String.valueOf(result);
    }

    /** Runs one case, and returns the result of a call. */
    String run(ByteBuffer words, boolean logsCall) throws ReflectiveOperationException {
        Method method = entry;
        // A solution with no static state keeps its classes, and so their compiled code.
        if (keepsState || name == null) {
            Loader loader = new Loader();
            method = loader.loadClass(entry.getDeclaringClass().getName()).getDeclaredMethod(entry.getName(), entry.getParameterTypes());
        }
        method.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        Type[] parameters = entry.getGenericParameterTypes();
        Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < arguments.length; i++) arguments[i] = name == null ? new String[0] : decode(parameters[i], words);
        if (name != null && logsCall) Harness.log("call");
        return show(method.invoke(instance, arguments));
    }
}
