package jokenpo.backport;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Stands in for Java 21's, which the compiler calls for a switch with patterns or `case null`.
 * Java 17 has an early version that rejects some labels, such as a qualified enum constant.
 */
public final class SwitchBootstraps {
    private SwitchBootstraps() {}

    public static CallSite typeSwitch(
            MethodHandles.Lookup caller, String name, MethodType type, Object... labels)
            throws ReflectiveOperationException {
        Object[] resolved = labels.clone();
        for (int index = 0; index < labels.length; index++) {
            if (labels[index] instanceof Class<?> pattern && pattern.isPrimitive()) {
                resolved[index] = boxed(pattern, type.wrap().parameterType(0));
            }
        }
        MethodType searchType =
                MethodType.methodType(int.class, Object[].class, Object.class, int.class);
        MethodHandle search =
                MethodHandles.lookup().findStatic(SwitchBootstraps.class, "firstMatch", searchType);
        return new ConstantCallSite(search.bindTo(resolved).asType(type));
    }

    /** Here a string label is the name of one of the enum's constants. */
    public static CallSite enumSwitch(
            MethodHandles.Lookup caller, String name, MethodType type, Object... labels)
            throws ReflectiveOperationException {
        Object[] resolved = labels.clone();
        for (Object constant : type.parameterType(0).getEnumConstants()) {
            for (int index = 0; index < labels.length; index++) {
                if (((Enum<?>) constant).name().equals(labels[index])) {
                    resolved[index] = constant;
                }
            }
        }
        return typeSwitch(caller, name, type, resolved);
    }

    /** Since Java 23 a record's `int` component is tested with the label `int`. */
    private static Class<?> boxed(Class<?> primitive, Class<?> selector) {
        Class<?> box = MethodType.methodType(primitive).wrap().returnType();
        if (!selector.isAssignableFrom(box)) {
            // A pattern that converts, such as `case byte b` on an int, follows this class's rules.
            throw new NoClassDefFoundError("java/lang/runtime/ExactConversionsSupport");
        }
        return box;
    }

    /** After a case's guard fails, the switch asks again, starting from the next label. */
    private static int firstMatch(Object[] labels, Object value, int start) {
        if (value == null) {
            return -1;
        }
        int index = start;
        while (index < labels.length && !matches(labels[index], value)) {
            index++;
        }
        return index;
    }

    private static boolean matches(Object label, Object value) {
        if (label instanceof Class<?> pattern) {
            return pattern.isInstance(value);
        }
        if (label instanceof Enum.EnumDesc<?> wanted && value instanceof Enum<?> constant) {
            return wanted.constantName().equals(constant.name())
                    && wanted.constantType().descriptorString()
                            .equals(constant.getDeclaringClass().descriptorString());
        }
        // The compiler writes a label of any small type as an int.
        if (label instanceof Integer wanted) {
            return value instanceof Number number && wanted == number.intValue()
                    || value instanceof Character letter && wanted == letter.charValue()
                    || value instanceof Boolean truth && wanted == (truth ? 1 : 0);
        }
        return label.equals(value);
    }
}
