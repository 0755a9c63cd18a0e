// The score table under many writers.
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/store/scores.h"

enum { WRITERS = 8, GAMES_EACH = 12 };

typedef struct {
    char folder[32], path[64], lock[72];
} Table;

static Table new_table(void)
{
    Table table = {.folder = "scores-test-XXXXXX"};
    assert_non_null(mkdtemp(table.folder));
    snprintf(table.path, sizeof table.path, "%s/scores.json", table.folder);
    snprintf(table.lock, sizeof table.lock, "%s.lock", table.path);
    return table;
}

static void remove_table(const Table *table)
{
    unlink(table->path);
    unlink(table->lock);
    assert_int_equal(rmdir(table->folder), 0);
}

// The place, or -1 on failure.
static int add(const Table *table, int points)
{
    Score score = {"Ada", "alpha", "starved", "2027-01-02", points, 10, false};
    Problem problem;
    int place;
    return scores_add(table->path, &score, &place, &problem) ? place : -1;
}

TEST(games_that_end_at_once_are_all_entered_in_order)
{
    Table table = new_table();
    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork() != 0)
            continue;
        bool ok = true;
        for (int game = 0; game < GAMES_EACH; game++)
            ok &= add(&table, game * WRITERS + writer) > 0;
        _exit(!ok);
    }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    Scores scores;
    Problem problem;
    assert_succeeds(scores_read(table.path, &scores, &problem), problem);
    assert_int_equal(scores.count, WRITERS * GAMES_EACH);
    for (int i = 0; i < scores.count; i++)
        assert_int_equal(scores.entries[i].score, scores.count - 1 - i);
    scores_free(&scores);
    remove_table(&table);
}

TEST(a_game_buried_twice_is_entered_once)
{
    Table table = new_table();
    assert_int_equal(add(&table, 50), 1);
    assert_int_equal(add(&table, 50), 1);
    assert_int_equal(add(&table, 40), 2);
    remove_table(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_that_end_at_once_are_all_entered_in_order),
        cmocka_unit_test(a_game_buried_twice_is_entered_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
