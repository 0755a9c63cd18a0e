// The save file's journal, against plain copies of each state.
#include "support/unit.h"

#include <stdlib.h>
#include <unistd.h>

#include "client/store/journal.h"
#include "core/file.h"
#include "core/noise.h"

enum { TURNS = 12, FIRST_LINE_SIZE = 16 };

typedef struct {
    Buffer file;
    Buffer states[TURNS];
    size_t ends[TURNS]; // the file's size after each
} History;

static void mutate(Buffer *state, Random *random)
{
    for (int grow = random_between(random, state->size ? -40 : 1200, 1300) / 4; grow > 0; grow--)
        buffer_append(state, &(uint8_t){(uint8_t)random_next(random)}, 1);
    if (random_chance(random, 40))
        state->size -= (size_t)random_below(random, (int)state->size / 2);
    for (int edits = random_below(random, 5); edits > 0; edits--)
        state->data[random_below(random, (int)state->size)]++;
}

static History make_history(uint64_t seed)
{
    char path[] = "journal-test-XXXXXX";
    close(mkstemp(path));
    History history = {0};
    Journal journal = journal_at(path);
    Random random = random_stream(seed, "journal");
    Buffer state = {0};
    Problem problem;
    for (int turn = 0; turn < TURNS; turn++) {
        mutate(&state, &random);
        assert_succeeds(journal_record(&journal, buffer_bytes(&state), &problem), problem);
        buffer_append(&history.states[turn], state.data, state.size);
        history.ends[turn] = journal.size;
    }
    assert_succeeds(file_read(path, JOURNAL_MAX_BYTES, &history.file, &problem), problem);
    assert_succeeds(journal_delete(&journal, &problem), problem);
    journal_close(&journal);
    buffer_free(&state);
    return history;
}

static void free_history(History *history)
{
    buffer_free(&history->file);
    for (int turn = 0; turn < TURNS; turn++)
        buffer_free(&history->states[turn]);
}

// Expects the state of the last turn that ends by `good_bytes`, or a refusal if there is none.
static void expect_replay(const History *history, Bytes file, size_t good_bytes, bool damaged)
{
    int turn = TURNS - 1;
    while (turn >= 0 && history->ends[turn] > good_bytes)
        turn--;
    JournalReplay replay = {0};
    Problem problem;
    assert_int_equal(journal_replay(file, &replay, &problem), turn >= 0);
    if (turn >= 0) {
        assert_true(bytes_equal(buffer_bytes(&replay.state), buffer_bytes(&history->states[turn])));
        assert_int_equal(replay.lost_turns, damaged);
        assert_int_equal(replay.size, history->ends[turn]);
    }
    buffer_free(&replay.state);
}

TEST(a_file_cut_anywhere_gives_the_last_whole_turn_and_says_so)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        History history = make_history(seed);
        for (size_t size = 0; size <= history.file.size; size++)
            expect_replay(&history, (Bytes){history.file.data, size}, size,
                          size < history.file.size);
        free_history(&history);
    }
}

TEST(any_flipped_bit_is_noticed)
{
    History history = make_history(9);
    for (size_t at = 0; at < history.file.size; at++) {
        history.file.data[at] ^= 1 << at % 8;
        bool is_in_size = at >= FIRST_LINE_SIZE && at < FIRST_LINE_SIZE + 8;
        expect_replay(&history, buffer_bytes(&history.file), is_in_size ? history.file.size : at,
                      true);
        history.file.data[at] ^= 1 << at % 8;
    }
    free_history(&history);
}

TEST(a_newer_file_is_told_from_a_damaged_one)
{
    JournalReplay replay = {0};
    Problem problem;
    assert_false(journal_replay(bytes_of_text("hexworld save 3\n..."), &replay, &problem));
    assert_contains(problem.detail, "newer");
    assert_false(journal_replay(bytes_of_text("hexworld safe 1\n..."), &replay, &problem));
    assert_contains(problem.detail, "damaged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_anywhere_gives_the_last_whole_turn_and_says_so),
        cmocka_unit_test(any_flipped_bit_is_noticed),
        cmocka_unit_test(a_newer_file_is_told_from_a_damaged_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
