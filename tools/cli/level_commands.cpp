#include "forms/files/text_files.h"
#include "tools/cli/commands.h"

#include <iostream>

int CheckCommand(const GameType& type, const std::vector<std::string>& files)
{
    int worst = 0;
    for (const std::string& file : files)
    {
        try
        {
            const Verdict verdict = type.check(ReadLevelFile(type, PathFromUtf8(file)));
            std::cout << file << ": " << verdict.Text() << '\n';
            worst = std::max(worst, verdict.IsOk() ? 0 : 1);
        }
        catch (const InputError& error)
        {
            std::cout << file << ':' << error.Line() << ": " << error.what() << '\n';
            worst = 2;
        }
    }
    return worst;
}

int GenerateCommand(const GameType& type, Seed seed, const std::optional<std::string>& size,
                    const Options& options, std::optional<int> rulesVersion)
{
    const Size byDefault = type.sizes.empty() ? Size() : type.sizes.front();
    std::cout << LevelText(type.Generate(seed, size ? ParseSize(*size) : byDefault, options, rulesVersion));
    return 0;
}
