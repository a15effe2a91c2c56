/* A sample student: misspells a name. */
#include <stdio.h>

int main(void) {
    int height, width, steps, total = 0;
    int now[40][40], after[40][40];
    scanf("%d %d %d", &height, &width, &steps);
    for (int i = 0; i < height; i++) {
        for (int j = 0; j < width; j++) {
            char cell;
            scanf(" %c", &cell);
            now[i][j] = cell == '@';
        }
    }
    while (steps-- > 0) {
        for (int i = 0; i < height; i++) {
            for (int j = 0; j < width; j++) {
                int around = 0;
                for (int a = i - 1; a <= i + 1; a++)
                    for (int b = j - 1; b <= j + 1; b++)
                        if (a != i || b != j) around += now[(a + height) % height][(b + width) % width];
                after[i][j] = around == 3 || (around == 2 && now[i][j]);
            }
        }
        for (int i = 0; i < height; i++)
            for (int j = 0; j < width; j++) now[i][j] = after[i][j];
    }
    for (int i = 0; i < height; i++) {
        for (int j = 0; j < width; j++) {
            putchar(now[i][j] ? '@' : '.');
            totl += now[i][j];
        }
        putchar('\n');
    }
    printf("%d alive\n", total);
    return 0;
}
