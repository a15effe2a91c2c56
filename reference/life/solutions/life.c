/* Game of Life on a framed board. Every frame is kept, since they are printed side by side. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int neighbours(char **frame, int row, int column) {
    int count = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
            count += frame[r][c] == '@' && (r != row || c != column);
    return count;
}

/* A frame includes its edges. The cells next to them are always dead. */
static char **next_frame(char **frame, int height, int width) {
    char **next = malloc(height * sizeof *next);
    for (int row = 0; row < height; row++) next[row] = strdup(frame[row]);
    for (int row = 1; row < height - 1; row++) {
        for (int column = 1; column < width - 1; column++) {
            int inner = row > 1 && row < height - 2 && column > 1 && column < width - 2;
            int around = neighbours(frame, row, column);
            int lives = around == 3 || (around == 2 && frame[row][column] == '@');
            next[row][column] = inner && lives ? '@' : ' ';
        }
    }
    return next;
}

int main(void) {
    static char line[1 << 16];
    char **first = NULL;
    int height = 0, steps = 0;
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        first = realloc(first, (height + 1) * sizeof *first);
        first[height++] = strdup(line);
        if (height > 1 && line[0] == '+') break;
    }
    if (scanf("%d", &steps) != 1) return 1;
    char ***frames = malloc((steps + 1) * sizeof *frames);
    frames[0] = first;
    for (int step = 1; step <= steps; step++)
        frames[step] = next_frame(frames[step - 1], height, strlen(first[0]));
    for (int row = 0; row < height; row++)
        for (int step = 0; step <= steps; step++)
            printf("%s%c", frames[step][row], step < steps ? ' ' : '\n');
    return 0;
}
