// Keeps frames from piling up on a slow link.
#include "client/term/link.h"

#include <string.h>

enum {
    BYTES_PER_QUESTION = 512,
    WINDOW_BYTES = 2048, // a third of a second at 56 kbit/s
    PATIENCE_MS = 10000, // then an answer is taken for lost
};

void link_ask(Link *link, int64_t now_ms)
{
    if (link->open == LINK_MAX_QUESTIONS)
        return;
    if (link->open == 0)
        link->last_news_ms = now_ms;
    link->covered[link->open++] = link->unasked;
    link->unasked = 0;
}

bool link_send(Link *link, size_t bytes, int64_t now_ms)
{
    link->unasked += bytes;
    if (!link->answers || link->unasked < BYTES_PER_QUESTION || link->open == LINK_MAX_QUESTIONS)
        return false;
    link_ask(link, now_ms);
    return true;
}

void link_answer(Link *link, int64_t now_ms)
{
    link->answers = true;
    link->last_news_ms = now_ms;
    if (link->open > 0) {
        link->open--;
        memmove(link->covered, link->covered + 1, (size_t)link->open * sizeof link->covered[0]);
    }
}

int link_delay_ms(Link *link, int64_t now_ms)
{
    size_t unanswered = 0;
    for (int i = 0; i < link->open; i++)
        unanswered += link->covered[i];
    if (unanswered < WINDOW_BYTES)
        return 0;
    int64_t left = link->last_news_ms + PATIENCE_MS - now_ms;
    if (left > 0)
        return (int)left;
    *link = (Link){0};
    return 0;
}
