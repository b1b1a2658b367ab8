package jokenpo.backport;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * Makes a class for a newer Java acceptable to the running one. The instructions have not changed
 * since Java 17, so two things are enough: a lower version number, and stand-ins for the classes
 * that the compiler calls on its own. The layout is in chapter 4 of the JVM's specification.
 */
public final class ClassFiles {
    private static final int VERSION_OFFSET = 44; // Java 17 writes version 61.
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;

    private ClassFiles() {}

    public static int javaVersion(byte[] file) {
        return ((file[6] & 0xFF) << 8 | file[7] & 0xFF) - VERSION_OFFSET;
    }

    public static byte[] lower(byte[] file) throws IOException {
        int running = Runtime.version().feature();
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(file));
        ByteArrayOutputStream lowered = new ByteArrayOutputStream(file.length);
        DataOutputStream out = new DataOutputStream(lowered);

        out.writeInt(in.readInt()); // The magic number
        in.readInt();
        out.writeShort(0); // The minor version, which marks the use of preview features
        out.writeShort(running + VERSION_OFFSET);

        int constants = in.readUnsignedShort();
        out.writeShort(constants);
        for (int index = 1; index < constants; index++) {
            int tag = in.readUnsignedByte();
            out.writeByte(tag);
            if (tag == UTF8) {
                out.writeUTF(withStandIns(in.readUTF(), running));
            } else {
                out.write(in.readNBytes(constantSize(tag)));
            }
            if (tag == LONG || tag == DOUBLE) {
                index++; // These take two numbers.
            }
        }
        in.transferTo(out);
        return lowered.toByteArray();
    }

    private static String withStandIns(String text, int running) {
        if (text.equals("java/lang/runtime/SwitchBootstraps")) {
            return "jokenpo/backport/SwitchBootstraps";
        }
        return running >= 21
                ? text
                : text.replace("java/lang/MatchException", "jokenpo/backport/MatchException");
    }

    private static int constantSize(int tag) {
        return switch (tag) {
            case 7, 8, 16, 19, 20 -> 2; // A class, string, method type, module or package
            case 15 -> 3; // A method handle
            case LONG, DOUBLE -> 8;
            default -> 4;
        };
    }
}
