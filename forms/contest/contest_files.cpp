#include "forms/contest/contest_files.h"

#include "forms/files/text_files.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

namespace
{
FileKind ContestKind()
{
    return {_("Formcade contests"), {kContestExtension}};
}
}

Contest LoadContestFile(const std::filesystem::path& file, const GameTypes& games)
{
    return NamingFile(file, [&] {
        Contest contest = ReadContest(ReadTextFile(file, kLargestContestInMiB), games);
        RequirePlayable(contest);
        return contest;
    });
}

std::optional<std::filesystem::path> AskContestFile(wxWindow* parent)
{
    return AskFileToOpen(parent, _("Open a Contest"), ContestKind());
}

std::optional<std::filesystem::path> AskAndSaveContest(wxWindow* parent, const Contest& contest,
                                                       const std::filesystem::path& former)
{
    const bool isFile = ExtensionOf(former) == kContestExtension;
    auto file = AskFileToSave(parent, _("Save the Contest"), ContestKind(),
                              ToWx(isFile ? PathToUtf8(former.stem()) : FileStem(contest.name)),
                              isFile ? former.parent_path() : former);
    if (file &&
        WithRetry(parent, _("The contest has not been saved."), [&] { WriteFile(*file, contest.text); }))
        return file;
    return std::nullopt;
}

wxString RoundText(const ContestRound& round)
{
    std::vector<Message> options;
    for (const OptionType& option : round.type->options)
        if (const OptionValue& value = option.values.at(option.IndexIn(round.choice.options));
            value.key != (option.windowDefault.empty() ? option.defaultValue : option.windowDefault))
            options.push_back(Joined({option.title, value.title}, ": "));
    return TranslatedIfOurs(Printable(round.GetLevel().name, 60)) +
           (options.empty() ? wxString() : " (" + Worded(Joined(options, ", ")) + ")");
}
