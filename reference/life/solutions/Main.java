import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Game of Life on a framed board. A frame includes its edges. */
public class Main {
    static int neighbours(char[][] frame, int row, int column) {
        int count = 0;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = column - 1; c <= column + 1; c++) {
                if (frame[r][c] == '@' && (r != row || c != column)) count++;
            }
        }
        return count;
    }

    /** The cells next to the edges are always dead. */
    static char[][] nextFrame(char[][] frame) {
        int height = frame.length, width = frame[0].length;
        char[][] next = new char[height][];
        for (int row = 0; row < height; row++) next[row] = frame[row].clone();
        for (int row = 1; row < height - 1; row++) {
            for (int column = 1; column < width - 1; column++) {
                boolean inner = row > 1 && row < height - 2 && column > 1 && column < width - 2;
                int around = neighbours(frame, row, column);
                boolean lives = around == 3 || (around == 2 && frame[row][column] == '@');
                next[row][column] = inner && lives ? '@' : ' ';
            }
        }
        return next;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        List<char[]> rows = new ArrayList<>();
        do {
            rows.add(input.nextLine().toCharArray());
        } while (rows.size() == 1 || rows.get(rows.size() - 1)[0] != '+');
        char[][] frame = rows.toArray(new char[0][]);
        StringBuilder[] lines = new StringBuilder[frame.length];
        for (int row = 0; row < frame.length; row++) lines[row] = new StringBuilder().append(frame[row]);
        for (int steps = input.nextInt(); steps > 0; steps--) {
            frame = nextFrame(frame);
            for (int row = 0; row < frame.length; row++) lines[row].append(' ').append(frame[row]);
        }
        for (StringBuilder line : lines) System.out.println(line);
    }
}
