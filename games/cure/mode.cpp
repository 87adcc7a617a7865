// The choice between Cure's two modes.
#include "games/cure/cure_type.h"

namespace cure
{
OptionType ModeOption()
{
    return {.key = "mode",
            .title = Phrase("Mode"),
            .values = {{"classic", Phrase("Classic")}, {"response", Phrase("Response")}},
            .defaultValue = "classic",
            .windowDefault = "response"};
}

bool IsResponse(const Options& options)
{
    const auto mode = options.find(ModeOption().key);
    return mode != options.end() && mode->second == "response";
}
}
