// The order in which to paint changes, so that moves and changes of colour take the fewest bytes.
#ifndef CLIENT_TERM_ORDER_H
#define CLIENT_TERM_ORDER_H

#include "client/term/runs.h"

// Reorders runs 1 to `count`. Run 0 says where the cursor starts and in what colours, and run
// `count` + 1 where it must end.
void order_runs(PaintRun *runs, int count);

#endif
