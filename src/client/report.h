// The modes that need no terminal, and print one answer.
#ifndef CLIENT_REPORT_H
#define CLIENT_REPORT_H

#include "client/setup/options.h"
#include "game/rules/content.h"

bool report_map(const CommandLine *options, Buffer *out, Problem *problem);
bool report_autoplay(const CommandLine *options, const Content *content, Buffer *out,
                     Problem *problem);
bool report_status(const CommandLine *options, const Content *content, Buffer *out,
                   Problem *problem);
bool report_scores(const CommandLine *options, Buffer *out, Problem *problem);

#endif
