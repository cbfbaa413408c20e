// Checks that a test is laid out exactly as the statement says, and is within its limits.
// As a problem package requires, it exits with 42 for a valid input and 43 for any other.
#include <cstdio>
#include <cstdlib>

#include "ranges.h"

static int line = 1;

[[noreturn]] static void reject(const char* reason) {
    fprintf(stderr, "Line %d: %s\n", line, reason);
    exit(43);
}

// Reads one number with no sign and no leading zero, and then the character that must follow it.
static long long read_number(Range range, char ending) {
    long long value = 0;
    int digits = 0, byte = getchar();
    for (; '0' <= byte && byte <= '9'; byte = getchar(), ++digits) {
        if (digits > 0 && value == 0) reject("A number begins with a zero.");
        value = value * 10 + (byte - '0');
        if (value > range.highest) reject("A number is too high.");
    }
    if (digits == 0) reject("A number is missing.");
    if (value < range.lowest) reject("A number is too low.");
    if (byte != ending) reject(ending == ' ' ? "A space is missing." : "The line should end here.");
    if (byte == '\n') ++line;
    return value;
}

int main() {
    const long long rows = read_number(ROWS, ' '), columns = read_number(COLUMNS, '\n');
    for (long long row = 1; row <= rows; ++row)
        for (long long column = 1; column <= columns; ++column)
            read_number(VALUES, column < columns ? ' ' : '\n');
    if (getchar() != EOF) reject("The input goes on after its last row.");
    return 42;
}
