// The score table under many writers.
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/store/scores.h"
#include "core/file.h"
#include "core/memory.h"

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
    Score score = {"Ada", "alpha", "starved", "2027-01-02", .score = points, .turns = 10};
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

static void assert_file_holds(const char *path, const char *text)
{
    Buffer file = {0};
    Problem problem;
    assert_succeeds(file_read(path, 1 << 20, &file, &problem), problem);
    assert_string_equal(buffer_text(&file), text);
    buffer_free(&file);
}

#define ROW(points)                                                                                \
    "{\"score\": " #points                                                                         \
    ", \"name\": \"B{o\", \"seed\": \"s\", \"fate\": \"f\", \"turns\": 1, \"date\": \"d\"}"

TEST(a_damaged_table_is_set_aside_and_its_whole_rows_are_kept)
{
    static const struct {
        const char *text;
        int rows;
    } damages[] = {{"", 0},
                   {"[]", 0},
                   {"{\"version\": 1, \"scores\": [" ROW(90) "," ROW(70) ",{\"sco", 2},
                   {"\xff\xfe\x01" ROW(90) "garbage" ROW(70) "]}", 2},
                   {"{\"version\": 1, \"scores\": [" ROW(90) ", {\"score\": 80}," ROW(70) "]}", 2}};
    Table table = new_table();
    char aside[COUNT_OF(damages)][96];
    Problem problem;
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        assert_succeeds(file_replace(table.path, bytes_of_text(damages[i].text), 0600, &problem),
                        problem);
        assert_int_equal(add(&table, 80), damages[i].rows ? 2 : 1);
        Scores scores;
        assert_succeeds(scores_read(table.path, &scores, &problem), problem);
        assert_false(scores.damaged);
        assert_int_equal(scores.count, damages[i].rows + 1);
        scores_free(&scores);
        snprintf(aside[i], sizeof aside[i], i ? "%s.damaged-%zu" : "%s.damaged", table.path, i + 1);
    }
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        assert_file_holds(aside[i], damages[i].text);
        unlink(aside[i]);
    }
    remove_table(&table);
}

TEST(a_table_from_a_newer_release_is_left_alone)
{
    static const char newer[] = "{\"version\": 99, \"games\": []}";
    Table table = new_table();
    Problem problem;
    assert_succeeds(file_replace(table.path, bytes_of_text(newer), 0600, &problem), problem);
    assert_int_equal(add(&table, 80), -1);
    assert_file_holds(table.path, newer);
    remove_table(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_that_end_at_once_are_all_entered_in_order),
        cmocka_unit_test(a_damaged_table_is_set_aside_and_its_whole_rows_are_kept),
        cmocka_unit_test(a_table_from_a_newer_release_is_left_alone),
        cmocka_unit_test(a_game_buried_twice_is_entered_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
