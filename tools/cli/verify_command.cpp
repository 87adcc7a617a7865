#include "forms/files/text_files.h"
#include "games/catalogue.h"
#include "games/core/replay/timeline.h"
#include "games/core/support/files.h"
#include "tools/cli/commands.h"

#include <iostream>

int VerifyCommand(const std::vector<std::string>& files)
{
    int worst = 0;
    for (const std::string& file : files)
    {
        try
        {
            const Replay replay =
                ReadReplay(ReadTextFile(PathFromUtf8(file), kLargestReplayInMiB), AllGames());
            const Run run = PlayBack(replay);
            PrintState(run.GetGame());
            RequireRecordedResult(replay, run.GetGame());
        }
        catch (const WrongResult& error)
        {
            std::cerr << error.In(file).English() << '\n';
            worst = std::max(worst, 1);
        }
        catch (const InputError& error)
        {
            std::cerr << error.In(file).English() << '\n';
            worst = 2;
        }
    }
    return worst;
}
