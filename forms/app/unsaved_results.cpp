#include "forms/app/unsaved_results.h"

#include "forms/game_form/score_link.h"
#include "forms/widgets/wx_text.h"

namespace
{
/// Returns false if the player has put the question off.
bool Offer(wxWindow* parent, AppContext& context, const UnsavedResult& kept)
{
    const Run run = PlayBack(ReadReplay(kept.replay, context.Games()));
    const Result result = run.GetGame().Earned().value_or(Result{});
    const GameType& game = run.Type();
    ResultDialog dialog(parent,
                        wxString::Format(_("This result of %s has not been saved yet.\n%s, %s: %s"),
                                         ToWx(LocalDateText(kept.playedAt)), Translated(game.title),
                                         ToWx(result.table.title),
                                         ToWx(HeadlineText(game.scores, result.values))),
                        context.GetSettings());
    if (const std::optional<PlayerName> player = dialog.AskName())
    {
        if (const auto row = SaveWithRetry(parent, context,
                                           {game.id, result, *player, kept.replay, kept.playedAt, kept.uid}))
            context.GetNavigator().ShowScores({&game, result.table, row});
        return true;
    }
    if (dialog.IsDeclined())
        SuspendedStore(context.GetDatabase()).DiscardResult(kept.uid);
    return dialog.IsDeclined();
}
}

void OfferUnsavedResults(wxWindow* parent, AppContext& context)
{
    std::vector<UnsavedResult> results;
    try
    {
        results = SuspendedStore(context.GetDatabase()).Results();
    }
    catch (const StoreError&)  // of which the player has just been told
    {
    }
    for (const UnsavedResult& result : results)
        if (!Offer(parent, context, result))
            return;
}
