package io.github.guisso.jankenpon;

import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;

/** JanKenPon draws its pictures with this. A bot has no window, so here they are blank. */
public class Util {
    /** Unlike an ImageIcon, this needs no graphics library. */
    private record BlankIcon(int size) implements Icon {
        @Override
        public void paintIcon(Component component, Graphics graphics, int x, int y) {}

        @Override
        public int getIconWidth() {
            return size;
        }

        @Override
        public int getIconHeight() {
            return size;
        }
    }

    /** A blank square, or null if there is no path or no height. */
    public static Icon loadImage(String path, float height, int consecutiveWins) {
        return path == null || height == 0 ? null : new BlankIcon(Math.round(height));
    }
}
