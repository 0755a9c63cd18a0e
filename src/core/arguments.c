// A command line, read against option tables.
#include "core/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/text.h"

// A flag stands alone, but `--closed 1` must mean what `closed=1` does.
static bool takes_as_value(const Option *option, const char *next)
{
    bool unused = false;
    return next && (option->kind != OPTION_FLAG || text_to_flag(next, &unused));
}

// Reads the option at **word, and steps over its value.
static bool read_option(char *const **word, const OptionTarget *targets, Names *given,
                        Problem *problem)
{
    const char *start = **word + strspn(**word, "-");
    const char *equals = strchr(start, '=');
    char *name = xstrndup(start, strcspn(start, "="));
    Option option;
    void *settings = NULL;
    bool known = options_find(targets, strcmp(name, "o") == 0 ? "output" : name, &option, &settings,
                              problem);
    free(name);
    if (!known)
        return false;
    const char *value = equals ? equals + 1 : NULL;
    if (!equals && takes_as_value(&option, (*word)[1]))
        value = *++*word;
    names_add(given, option.name);
    return option_parse(&option, value, settings, problem);
}

bool arguments_parse(char *const *words, const OptionTarget *targets, Arguments *arguments,
                     Problem *problem)
{
    bool options_ended = false;
    for (char *const *word = words; *word; word++) {
        if (options_ended || (*word)[0] != '-' || !(*word)[1])
            APPEND(arguments->operands, arguments->operand_count, *word);
        else if (strcmp(*word, "--") == 0)
            options_ended = true;
        else if (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0)
            arguments->wants_help = true;
        else if (!read_option(&word, targets, &arguments->given, problem))
            return false;
    }
    return true;
}

void arguments_free(Arguments *arguments)
{
    free(arguments->operands);
    names_free(&arguments->given);
}
