// Where a subcommand's reply goes.
#include "daemon/output.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "core/memory.h"

static atomic_bool is_told_to_end;
static volatile sig_atomic_t ending_signal;

static void note_signal(int number)
{
    ending_signal = number;
    is_told_to_end = true;
}

static void put_off_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = note_signal};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction old;
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
}

void output_prepare(Limits *limits)
{
    limits->is_abandoned = &is_told_to_end;
    signal(SIGXFSZ, SIG_IGN);
}

bool output_open(CommandOutput *output, const char *path, Problem *problem)
{
    output->is_open = true;
    if (!path || strcmp(path, "-") == 0)
        return true;
    output->is_file = file_draft_open(&output->draft, path, 0666, problem);
    if (output->draft.temporary)
        put_off_signals();
    return output->is_file;
}

bool output_write(CommandOutput *output, Bytes bytes, Problem *problem)
{
    if (output->is_file)
        return file_draft_write(&output->draft, bytes, problem);
    return file_write_all(STDOUT_FILENO, bytes) || failure_errno(problem, "standard output");
}

bool output_finish(CommandOutput *output, Problem *problem)
{
    return !output->is_file || file_draft_finish(&output->draft, problem);
}

void output_close(CommandOutput *output)
{
    if (output->is_file)
        file_draft_abandon(&output->draft);
    if (ending_signal) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
}
