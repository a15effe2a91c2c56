// Game of Life on a framed board, for the class in C++ that speed.py grades.
#include <iostream>
#include <string>
#include <vector>

using Frame = std::vector<std::string>;

// A frame includes its edges. The cells next to them are always dead.
Frame next_frame(const Frame &frame) {
    Frame next = frame;
    int height = frame.size(), width = frame[0].size();
    for (int row = 1; row < height - 1; row++) {
        for (int column = 1; column < width - 1; column++) {
            int around = 0;
            for (int r = row - 1; r <= row + 1; r++)
                for (int c = column - 1; c <= column + 1; c++)
                    around += frame[r][c] == '@' && (r != row || c != column);
            bool inner = row > 1 && row < height - 2 && column > 1 && column < width - 2;
            bool lives = around == 3 || (around == 2 && frame[row][column] == '@');
            next[row][column] = inner && lives ? '@' : ' ';
        }
    }
    return next;
}

int main() {
    std::vector<Frame> frames(1);
    for (std::string line; std::getline(std::cin, line);) {
        frames[0].push_back(line);
        if (frames[0].size() > 1 && line[0] == '+') break;
    }
    int steps = 0;
    std::cin >> steps;
    for (int step = 0; step < steps; step++) frames.push_back(next_frame(frames.back()));
    for (size_t row = 0; row < frames[0].size(); row++)
        for (int step = 0; step <= steps; step++)
            std::cout << frames[step][row] << (step < steps ? ' ' : '\n');
}
