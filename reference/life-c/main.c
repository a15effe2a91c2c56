/* Game of Life on a board whose opposite edges are joined. */
#include <stdio.h>
#include <string.h>

#define MOST 40

static int rows, columns;
static char board[MOST][MOST + 1], next[MOST][MOST + 1];

static int alive(int row, int column) {
    return board[(row + rows) % rows][(column + columns) % columns] == '@';
}

static char next_cell(int row, int column) {
    int neighbours = -alive(row, column);
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++) neighbours += alive(r, c);
    return neighbours == 3 || (neighbours == 2 && alive(row, column)) ? '@' : '.';
}

int main(void) {
    int steps, live = 0;
    scanf("%d %d %d", &rows, &columns, &steps);
    for (int row = 0; row < rows; row++) scanf("%s", board[row]);
    for (int step = 0; step < steps; step++) {
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++)
                next[row][column] = next_cell(row, column);
        memcpy(board, next, sizeof board);
    }
    for (int row = 0; row < rows; row++) {
        puts(board[row]);
        for (int column = 0; column < columns; column++) live += alive(row, column);
    }
    printf("%d alive\n", live);
    return 0;
}
