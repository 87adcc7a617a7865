#include "db/exchange/merge.h"
#include "games/catalogue.h"
#include "tools/cli/commands.h"
#include "tools/cli/console_database.h"

int MergeCommand(const std::vector<std::string>& files, const std::optional<std::string>& dataFolder)
{
    std::vector<std::filesystem::path> paths(files.size());
    std::ranges::transform(files, paths.begin(), PathFromUtf8);

    std::size_t shown = 0;
    int status = 0;
    ConsoleDatabase database(dataFolder);
    MergeFiles(database, AllGames(), paths, [&](const MergeProgress& progress) {
        for (; shown < progress.done.size(); ++shown)
        {
            const MergeReport& report = progress.done[shown];
            status = report.refusal ? 2 : status;
            (report.refusal ? std::cerr : std::cout)
                << "[" << shown + 1 << "/" << progress.files << "] " << PathToUtf8(report.file) << ": "
                << report.Text().English() << '\n'
                << std::flush;
        }
        return true;
    });
    return status;
}
