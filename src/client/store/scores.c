// The score table, which any number of games may add to at once.
#include "client/store/scores.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/store/lock.h"
#include "core/file.h"
#include "core/json.h"
#include "core/memory.h"

enum { SCORES_MAX_BYTES = 8 << 20 };

static bool read_entry(const json_t *entry, Score *score, Problem *problem)
{
    return json_get_text(entry, "name", JSON_REQUIRED, &score->name, problem) &&
           json_get_text(entry, "seed", JSON_REQUIRED, &score->seed, problem) &&
           json_get_text(entry, "fate", JSON_REQUIRED, &score->fate, problem) &&
           json_get_text(entry, "date", JSON_REQUIRED, &score->date, problem) &&
           json_get_int(entry, "score", JSON_REQUIRED, 0, INT_MAX, &score->score, problem) &&
           json_get_int(entry, "turns", JSON_REQUIRED, 0, INT_MAX, &score->turns, problem) &&
           json_get_flag(entry, "won", &score->won, problem);
}

static bool read_document(Bytes file, Scores *scores, Problem *problem)
{
    int version = 0;
    json_t *list = NULL;
    scores->document = json_parse(file, NULL, problem);
    if (!scores->document ||
        !json_get_int(scores->document, "version", JSON_REQUIRED, 1, INT_MAX, &version, problem))
        return false;
    if (version > SCORES_VERSION)
        return failure(problem, PROBLEM_INVALID, "it was written by a newer hexworld");
    if (!json_get_array(scores->document, "scores", JSON_REQUIRED, &list, problem))
        return false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        Score score = {0};
        if (!read_entry(json_array_get(list, i), &score, problem))
            return failure_within(problem, "score %zu", i + 1);
        APPEND(scores->entries, scores->count, score);
    }
    return true;
}

bool scores_read(const char *path, Scores *scores, Problem *problem)
{
    *scores = (Scores){0};
    Buffer file = {0};
    bool ok = file_read(path, SCORES_MAX_BYTES, &file, problem);
    if (ok) {
        ok = read_document(buffer_bytes(&file), scores, problem) ||
             failure_within(problem, "%s", path);
    } else if (problem->kind == PROBLEM_NOT_FOUND) {
        scores->document = json_pack("{si s[]}", "version", SCORES_VERSION, "scores");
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
    return a->score == b->score && a->turns == b->turns && strcmp(a->name, b->name) == 0 &&
           strcmp(a->seed, b->seed) == 0 && strcmp(a->fate, b->fate) == 0;
}

static bool insert(const char *path, Scores *scores, const Score *score, int *place,
                   Problem *problem)
{
    int index = 0;
    for (; index < scores->count && scores->entries[index].score >= score->score; index++) {
        if (same_game(&scores->entries[index], score)) {
            *place = index + 1;
            return true;
        }
    }
    if (index >= SCORES_KEPT)
        return true;
    json_t *list = json_object_get(scores->document, "scores");
    json_array_insert_new(list, (size_t)index,
                          json_pack("{si so so so si sb ss}", "score", score->score, "name",
                                    json_text(score->name), "seed", json_text(score->seed), "fate",
                                    json_text(score->fate), "turns", score->turns, "won",
                                    score->won, "date", score->date));
    json_array_remove(list, SCORES_KEPT);
    Buffer file = {0};
    json_append(&file, scores->document);
    buffer_append_text(&file, "\n");
    bool ok = file_replace(path, buffer_bytes(&file), 0600, problem);
    buffer_free(&file);
    *place = ok ? index + 1 : 0;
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
