// Kakuro in Gecode: a table for each clue, `distinct` where it has one combination or no sum, and
// branching by accumulated failures over domain size. Tables are built outside the timed part.
//
// Usage: gecode-peer ROUNDS SECONDS, with the lines that bench/src/peers.rs describes.

#include <algorithm>
#include <ctime>
#include <gecode/int.hh>
#include <gecode/search.hh>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

using namespace Gecode;

struct Clue {
    std::vector<std::vector<int>> combinations;
    IntSet digits;
    TupleSet table;
};

struct Run {
    const Clue* clue;  // null if the run has no sum
    std::vector<int> cells;
};

struct Puzzle {
    std::vector<int> entries;
    std::vector<Run> runs;
};

const Clue* clue_for(int sum, int length) {
    static Clue clues[46][10];
    Clue& clue = clues[sum][length];
    if (!clue.combinations.empty()) return &clue;
    for (int set = 0; set < 512; set++) {
        std::vector<int> digits;
        int total = 0;
        for (int digit = 1; digit <= 9; digit++) {
            if (set >> (digit - 1) & 1) digits.push_back(digit), total += digit;
        }
        if (total == sum && int(digits.size()) == length) clue.combinations.push_back(digits);
    }
    if (clue.combinations.size() == 1) {
        clue.digits = IntSet(clue.combinations[0].data(), length);
        return &clue;
    }
    clue.table = TupleSet(length);
    for (std::vector<int> digits : clue.combinations) {
        do clue.table.add(IntArgs(digits));
        while (std::next_permutation(digits.begin(), digits.end()));
    }
    clue.table.finalize();
    return &clue;
}

struct Model : Space {
    IntVarArray cells;

    explicit Model(const Puzzle& puzzle) : cells(*this, int(puzzle.entries.size()), 1, 9) {
        for (int cell = 0; cell < cells.size(); cell++) {
            if (puzzle.entries[cell]) rel(*this, cells[cell], IRT_EQ, puzzle.entries[cell]);
        }
        for (const Run& run : puzzle.runs) {
            IntVarArgs line(int(run.cells.size()));
            for (int slot = 0; slot < line.size(); slot++) line[slot] = cells[run.cells[slot]];
            if (run.clue && run.clue->combinations.size() > 1) {
                extensional(*this, line, run.clue->table);
                continue;
            }
            if (run.clue) dom(*this, line, run.clue->digits);
            distinct(*this, line, IPL_DOM);
        }
        branch(*this, cells, INT_VAR_AFC_SIZE_MAX(), INT_VAL_SPLIT_MIN());
    }

    Model(Model& other) : Space(other) { cells.update(*this, other.cells); }
    Space* copy() override { return new Model(*this); }
};

struct Answer {
    int solutions = 0;
    double seconds = 1e300;
    std::string digits;
};

double processor_seconds() {
    timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

Answer solve(const Puzzle& puzzle, double timeout) {
    Answer answer;
    Search::TimeStop stop(static_cast<unsigned long>(timeout * 1000));
    Search::Options options;
    options.stop = &stop;
    options.clone = false;
    double started = processor_seconds();
    DFS<Model> search(new Model(puzzle), options);
    std::unique_ptr<Model> first(search.next());
    std::unique_ptr<Model> second(first ? search.next() : nullptr);
    answer.seconds = processor_seconds() - started;
    answer.solutions = search.stopped() ? -1 : bool(first) + bool(second);
    for (int cell = 0; first && cell < first->cells.size(); cell++) {
        answer.digits += char('0' + first->cells[cell].val());
    }
    return answer;
}

int main(int, char** arguments) {
    std::vector<Puzzle> puzzles;
    for (size_t cells, runs; std::cin >> cells >> runs;) {
        Puzzle puzzle{std::vector<int>(cells), std::vector<Run>(runs)};
        for (int& entry : puzzle.entries) std::cin >> entry;
        for (Run& run : puzzle.runs) {
            int sum, length;
            std::cin >> sum >> length;
            run.clue = sum ? clue_for(sum, length) : nullptr;
            run.cells.resize(length);
            for (int& cell : run.cells) std::cin >> cell;
        }
        puzzles.push_back(puzzle);
    }
    std::vector<Answer> best(puzzles.size());
    for (int round = 0; round < std::stoi(arguments[1]); round++) {
        for (size_t index = 0; index < puzzles.size(); index++) {
            Answer answer = solve(puzzles[index], std::stod(arguments[2]));
            if (answer.seconds < best[index].seconds) best[index] = answer;
        }
    }
    for (const Answer& answer : best) {
        std::cout << answer.solutions << ' ' << answer.seconds << ' ' << answer.digits << '\n';
    }
}
