#include "games/cure/mode.h"

namespace cure
{
OptionType ModeOption()
{
    return {.key = "mode",
            .title = Phrase("Mode"),
            .values = {{"classic", Phrase("Classic")}, {"response", Phrase("Response")}},
            .defaultValue = "classic",
            .isAdded = true,
            .windowDefault = "response"};
}

bool IsResponse(const Options& options)
{
    const auto mode = options.find(ModeOption().key);
    return mode != options.end() && mode->second == "response";
}
}
