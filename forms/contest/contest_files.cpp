#include "forms/contest/contest_files.h"

#include "db/exchange/contest_store.h"
#include "db/exchange/merge.h"
#include "forms/files/text_files.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/name_dialog.h"
#include "forms/widgets/wx_text.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <wx/choicdlg.h>
#include <wx/utils.h>

namespace
{
FileKind ContestKind()
{
    return {_("Formcade contests"), {kContestExtension}};
}

std::optional<PlayerName> AskWhoseResults(wxWindow* parent, AppContext& context, const Contest& contest)
{
    if (context.Player().IsGuest() &&
        !AskPlayerName(parent, context))  // a teacher would get a class of guests
        return std::nullopt;
    std::map<std::string, std::string> players;
    for (const ContestRound& round : contest.rounds)
        for (const ScoreRow& row : context.Scores().List(BestQuery(*round.type, round.Table(), false)))
            players.emplace(row.nameKey, row.name);
    if (players.empty())
        throw InputError(Message("there is nothing to hand in yet; play a round first"));
    if (players.size() == 1)
        return PlayerName(players.begin()->second);

    wxArrayString names;
    int first = 0;
    for (const auto& [key, name] : players)
    {
        first = context.Player().Name().Key() == key ? static_cast<int>(names.size()) : first;
        names.push_back(ToWx(name));
    }
    const int index =
        wxGetSingleChoiceIndex(_("Whose results are to be handed in?"), _("Hand In"), names, first, parent);
    return index < 0 ? std::nullopt : std::optional(PlayerName(std::next(players.begin(), index)->second));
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

bool AskAndSaveContest(wxWindow* parent, const Contest& contest)
{
    const auto file =
        AskFileToSave(parent, _("Save the Contest"), ContestKind(), ToWx(FileStem(contest.name)));
    return file &&
           WithRetry(parent, _("The contest has not been saved."), [&] { WriteFile(*file, contest.text); });
}

void AskAndHandIn(wxWindow* parent, AppContext& context, const Contest& contest)
{
    const std::optional<PlayerName> player = AskWhoseResults(parent, context, contest);
    if (!player)
        return;
    const auto file =
        AskFileToSave(parent, _("Save Your Results"), {_("Formcade results"), {kResultsExtension}},
                      ToWx(FileStem(player->Text() + " " + contest.name)));
    int runs = 0;
    if (file && WithRetry(parent, _("The results have not been saved."),
                          [&] { runs = HandIn(context.GetDatabase(), contest, *player, *file); }))
        ShowInformation(
            parent, _("Results Saved"),
            wxString::Format(_("Runs of %s in this file: %d. Give it to whoever holds the contest."),
                             ToWx(player->Text()), runs));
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
