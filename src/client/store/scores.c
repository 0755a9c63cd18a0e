// The score table, which any number of games may add to at once.
#include "client/store/scores.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/store/lock.h"
#include "core/file.h"
#include "core/json.h"
#include "core/memory.h"
#include "core/text.h"

enum { SCORES_MAX_BYTES = 8 << 20, LONGEST_ROW = 2048, MOST_ROWS = SCORES_KEPT * DIFFICULTY_COUNT };

static bool read_entry(const json_t *entry, Score *score, Problem *problem)
{
    const char *mode = json_string_value(json_object_get(entry, "mode"));
    int difficulty = mode ? text_find_word(mode, difficulty_names, DIFFICULTY_COUNT) : -1;
    score->difficulty = difficulty < 0 ? DIFFICULTY_GENTLE : (Difficulty)difficulty;
    score->replay = json_string_value(json_object_get(entry, "replay"));
    return json_get_text(entry, "name", JSON_REQUIRED, &score->name, problem) &&
           json_get_text(entry, "seed", JSON_REQUIRED, &score->seed, problem) &&
           json_get_text(entry, "fate", JSON_REQUIRED, &score->fate, problem) &&
           json_get_text(entry, "date", JSON_REQUIRED, &score->date, problem) &&
           json_get_int(entry, "score", JSON_REQUIRED, 0, INT_MAX, &score->score, problem) &&
           json_get_int(entry, "turns", JSON_REQUIRED, 0, INT_MAX, &score->turns, problem) &&
           json_get_flag(entry, "won", &score->won, problem);
}

static json_t *empty_table(void)
{
    return json_pack("{si s[]}", "version", SCORES_VERSION, "scores");
}

static bool read_document(Scores *scores, Problem *problem)
{
    int version = 0, places[DIFFICULTY_COUNT] = {0};
    json_t *list = NULL;
    if (!json_get_int(scores->document, "version", JSON_REQUIRED, 1, SCORES_VERSION, &version,
                      problem) ||
        !json_get_array(scores->document, "scores", JSON_REQUIRED, &list, problem))
        return false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        Score score = {0};
        if (!read_entry(json_array_get(list, i), &score, problem))
            return false;
        score.place = ++places[score.difficulty];
        APPEND(scores->entries, scores->count, score);
    }
    return true;
}

// Makes a table of every whole row in the file, whatever lies between them.
static json_t *salvage(Bytes file)
{
    json_t *table = empty_table(), *list = json_object_get(table, "scores");
    for (size_t at = 0; at < file.size && json_array_size(list) < MOST_ROWS; at++) {
        if (file.data[at] != '{')
            continue;
        size_t length = file.size - at < LONGEST_ROW ? file.size - at : LONGEST_ROW;
        json_t *row =
            json_loadb((const char *)file.data + at, length, JSON_DISABLE_EOF_CHECK, NULL);
        Score score = {0};
        Problem ignored;
        if (row && read_entry(row, &score, &ignored))
            json_array_append(list, row);
        json_decref(row);
    }
    return table;
}

static bool read_table(Bytes file, Scores *scores, Problem *problem)
{
    scores->document = json_parse(file, NULL, problem);
    if (json_integer_value(json_object_get(scores->document, "version")) > SCORES_VERSION)
        return failure(problem, PROBLEM_INVALID, "it was written by a newer hexworld");
    if (scores->document && read_document(scores, problem))
        return true;
    scores_free(scores);
    *scores = (Scores){.document = salvage(file), .damaged = true};
    return read_document(scores, problem);
}

bool scores_read(const char *path, Scores *scores, Problem *problem)
{
    *scores = (Scores){0};
    Buffer file = {0};
    bool ok = file_read(path, SCORES_MAX_BYTES, &file, problem);
    if (ok || problem->kind == PROBLEM_TOO_LARGE) {
        ok =
            read_table(buffer_bytes(&file), scores, problem) || failure_within(problem, "%s", path);
    } else if (problem->kind == PROBLEM_NOT_FOUND) {
        scores->document = empty_table();
        ok = true;
    }
    buffer_free(&file);
    return ok;
}

void scores_free(Scores *scores)
{
    free(scores->entries);
    json_decref(scores->document);
    *scores = (Scores){0};
}

static bool same_game(const Score *a, const Score *b)
{
    return a->difficulty == b->difficulty && a->score == b->score && a->turns == b->turns &&
           strcmp(a->name, b->name) == 0 && strcmp(a->seed, b->seed) == 0 &&
           strcmp(a->fate, b->fate) == 0;
}

// A second name for the damaged file, which stays in place until the mended table replaces it.
static bool set_aside(const char *path, Problem *problem)
{
    char *aside = xasprintf("%s.damaged", path);
    for (int number = 2; access(aside, F_OK) == 0; number++) {
        free(aside);
        aside = xasprintf("%s.damaged-%d", path, number);
    }
    bool ok = link(path, aside) == 0 || rename(path, aside) == 0 || failure_errno(problem, aside);
    free(aside);
    return ok;
}

static bool insert(const char *path, Scores *scores, const Score *score, int *place,
                   Problem *problem)
{
    int index = 0, rank = 1;
    for (; index < scores->count && scores->entries[index].score >= score->score; index++) {
        if (same_game(&scores->entries[index], score)) {
            *place = rank;
            return true;
        }
        rank += scores->entries[index].difficulty == score->difficulty;
    }
    if (rank > SCORES_KEPT)
        return true;
    json_t *list = json_object_get(scores->document, "scores");
    for (int i = scores->count - 1; i >= index; i--) {
        const Score *other = &scores->entries[i];
        if (other->difficulty == score->difficulty && other->place >= SCORES_KEPT)
            json_array_remove(list, (size_t)i);
    }
    json_array_insert_new(list, (size_t)index,
                          json_pack("{si so so so si sb ss ss ss*}", "score", score->score, "name",
                                    json_text(score->name), "seed", json_text(score->seed), "fate",
                                    json_text(score->fate), "turns", score->turns, "won",
                                    score->won, "date", score->date, "mode",
                                    difficulty_names[score->difficulty], "replay", score->replay));
    Buffer file = {0};
    json_append(&file, scores->document);
    buffer_append_text(&file, "\n");
    bool ok = (!scores->damaged || set_aside(path, problem)) &&
              file_replace(path, buffer_bytes(&file), 0600, problem);
    buffer_free(&file);
    *place = ok ? rank : 0;
    return ok;
}

bool scores_add(const char *path, const Score *score, int *place, Problem *problem)
{
    *place = 0;
    char *lock_path = xasprintf("%s.lock", path);
    int lock = lock_await(lock_path, problem);
    free(lock_path);
    if (lock < 0)
        return false;
    Scores scores;
    bool ok = scores_read(path, &scores, problem) && insert(path, &scores, score, place, problem);
    scores_free(&scores);
    close(lock);
    return ok;
}
