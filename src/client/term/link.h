// Keeps frames from piling up on a slow link.
//
// Over SSH a write succeeds long before its bytes arrive. So now and then a frame ends by asking
// where the cursor is, and the answer proves that all before it has been shown. While too much is
// unanswered no frame is sent; keys still act, and the next frame shows where they led.
#ifndef CLIENT_TERM_LINK_H
#define CLIENT_TERM_LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LINK_QUESTION "\033[6n"

enum { LINK_MAX_QUESTIONS = 16 };

// Starts as {0}.
typedef struct {
    bool answers;                       // this terminal does: one that does not is never awaited
    size_t unasked;                     // bytes sent since the last question
    size_t covered[LINK_MAX_QUESTIONS]; // the bytes that each open question stands for
    int open;
    int64_t last_news_ms;
} Link;

// Notes a frame, and says whether LINK_QUESTION should end it.
bool link_send(Link *link, size_t bytes, int64_t now_ms);

// Notes a LINK_QUESTION that was sent for another reason.
void link_ask(Link *link, int64_t now_ms);
void link_answer(Link *link, int64_t now_ms);

// How long to hold the next frame back, unless an answer comes sooner. 0 if it may go.
int link_delay_ms(Link *link, int64_t now_ms);

#endif
