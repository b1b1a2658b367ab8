// @start@
//     python3 test_bot.py bot.c

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROCK, PAPER, SCISSORS, LIZARD, SPOCK, MAX_ROUNDS = 100000 };
static const char *const names[] = {"rock", "paper", "scissors", "lizard", "spock"};

// @choose@
static int choose(int moves, int rounds, const int mine[], const int theirs[])
{
    return rand() % moves;
}

// @rest@
static int moveNamed(const char *name)
{
    int move = ROCK;
    while (move < SPOCK && strcmp(names[move], name) != 0)
        move++;
    return move;
}

int main(void)
{
    static int mine[MAX_ROUNDS], theirs[MAX_ROUNDS];
    int moves = 3, rounds = 0;
    char line[256], own[16], other[16];
    while (fgets(line, sizeof line, stdin)) {
        if (strncmp(line, "rps", 3) == 0) {
            printf("ready @name@\n");
        } else if (strncmp(line, "match", 5) == 0) {
            moves = strstr(line, "spock") ? 5 : 3;
            srand(atoi(strstr(line, "seed=") + 5));
        } else if (strncmp(line, "move", 4) == 0) {
            printf("%s\n", names[choose(moves, rounds, mine, theirs)]);
        } else if (sscanf(line, "result %15s %15s", own, other) == 2) {
            mine[rounds] = moveNamed(own);
            theirs[rounds] = moveNamed(other);
            rounds++;
        }
        fflush(stdout);
    }
    return 0;
}
