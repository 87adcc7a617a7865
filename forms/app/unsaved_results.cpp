// Results that the program was stopped from saving, as by a crash while it asked for the name.
#include "forms/app/app.h"
#include "forms/game_form/score_link.h"
#include "forms/widgets/messages.h"
#include "forms/widgets/wx_text.h"
#include "games/core/replay/timeline.h"
#include "games/core/support/files.h"

namespace
{
/// So that it neither stands in the way at every start, nor is lost.
void SetAside(wxWindow* parent, AppContext& context, const UnsavedResult& kept, const InputError& cause)
{
    const std::filesystem::path file =
        UnusedFile(context.GetDatabase().Folder(), "unreadable-result-", std::string(".") + kReplayExtension);
    WriteFile(file, kept.replay);
    KeptGameStore(context.GetDatabase()).DiscardResult(kept.uid);
    ShowProblem(
        parent,
        wxString::Format(_("A result that had not been saved cannot be read, and has been set aside as %s."),
                         ToWx(PathToUtf8(file))) +
            "\n\n" + Sentence(cause));
}

/// Of a game in which several people have earned something, the box says whose result it is.
ResultDialog::Answer AskName(wxWindow* parent, AppContext& context, const UnsavedResult& kept,
                             const GameType& game, const std::vector<Result>& results, int player)
{
    const auto own = std::ranges::count(results, player, &Result::player);
    Result result = *std::ranges::find(results, player, &Result::player);
    result.values.score *= game.scores.countsWins ? own : 1;
    const bool isOneOfSeveral = own < std::ssize(results);
    return ResultDialog(
               parent,
               {.headline =
                    wxString::Format("%s, %s: %s", Worded(game.title), Worded(game.TitleOf(result.table)),
                                     Worded(HeadlineText(game.scores, result.values))),
                .details = wxString::Format(_("This result of %s has not been saved yet."),
                                            Worded(Dated(kept.playedAt))) +
                           (isOneOfSeveral ? " " + wxString::Format(_("It belongs to player %d."), player + 1)
                                           : wxString()),
                .name = isOneOfSeveral ? std::nullopt
                                       : LastNamedPlayer(context.GetDatabase(), context.GetSettings()),
                .nextStep = _("&Save")})
        .Ask();
}

/// Returns false if the player has put the question off.
bool Offer(wxWindow* parent, AppContext& context, const UnsavedResult& kept, const Run& run)
{
    std::vector<Result> results = run.GetGame().AllEarned();
    std::map<int, PlayerName> names;
    bool showsTable = false;
    for (const int player : run.GetGame().Humans())
    {
        if (std::ranges::count(results, player, &Result::player) == 0)
            continue;
        const auto [step, name] = AskName(parent, context, kept, run.Type(), results, player);
        if (name)
            names.emplace(player, *name);
        else if (step != ResultDialog::Step::Decline)
            return false;
        showsTable = showsTable || step == ResultDialog::Step::Table;
    }
    std::erase_if(results, [&](const Result& result) { return !names.contains(result.player); });
    if (results.empty())
    {
        KeptGameStore(context.GetDatabase()).DiscardResult(kept.uid);
        return true;
    }

    const NewScore last{run.Type().id, results.back(), names.at(results.back().player),
                        kept.replay,   kept.playedAt,  kept.uid};
    results.pop_back();
    RememberPlayer(context.GetSettings(), names.begin()->second);
    const auto row = SaveWithRetry(parent, context, WithOtherResults(last, results, names));
    if (showsTable)
        context.GetNavigator().ShowScores({&run.Type(), last.result.table, row});
    return true;
}
}

void OfferUnsavedResults(wxWindow* parent, AppContext& context)
{
    std::vector<UnsavedResult> results;
    try
    {
        results = KeptGameStore(context.GetDatabase()).Results();
    }
    catch (const StoreError&)  // of which the player has just been told
    {
    }
    for (const UnsavedResult& result : results)
    {
        try
        {
            if (!Offer(parent, context, result, PlayBack(ReadReplay(result.replay, context.Games()))))
                return;
        }
        catch (const InputError& error)
        {
            SetAside(parent, context, result, error);
        }
    }
}
