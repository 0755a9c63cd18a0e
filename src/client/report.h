// The modes that need no terminal, and print one answer.
#ifndef CLIENT_REPORT_H
#define CLIENT_REPORT_H

#include "client/options.h"
#include "game/rules/content.h"

bool report_map(const Options *options, Buffer *out, Problem *problem);
bool report_autoplay(const Options *options, const Content *content, Buffer *out, Problem *problem);
bool report_status(const Options *options, const Content *content, Buffer *out, Problem *problem);
bool report_scores(const Options *options, Buffer *out, Problem *problem);

#endif
