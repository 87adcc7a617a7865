// Results that the program was stopped from saving, as by a crash while it asked for the name.
#include "forms/app/app.h"
#include "forms/game_form/score_link.h"
#include "forms/widgets/wx_text.h"
#include "games/core/replay/timeline.h"

namespace
{
/// Returns false if the player has put the question off.
bool Offer(wxWindow* parent, AppContext& context, const UnsavedResult& kept)
{
    const Run run = PlayBack(ReadReplay(kept.replay, context.Games()));
    const Result result = run.GetGame().Earned().value_or(Result{});
    const GameType& game = run.Type();
    const auto [step, player] =
        ResultDialog(parent, {.headline = wxString::Format("%s, %s: %s", Worded(game.title),
                                                           Worded(game.TitleOf(result.table)),
                                                           Worded(HeadlineText(game.scores, result.values))),
                              .details = wxString::Format(_("This result of %s has not been saved yet."),
                                                          Worded(Dated(kept.playedAt))),
                              .name = LastNamedPlayer(context.GetDatabase(), context.GetSettings()),
                              .nextStep = _("&Save")})
            .Ask();
    if (step == ResultDialog::Step::Decline)
        KeptGameStore(context.GetDatabase()).DiscardResult(kept.uid);
    if (!player)
        return step == ResultDialog::Step::Decline;

    RememberPlayer(context.GetSettings(), *player);
    const auto row =
        SaveWithRetry(parent, context,
                      WithOtherResults({game.id, result, *player, kept.replay, kept.playedAt, kept.uid},
                                       run.GetGame().AlsoEarned()));
    if (step == ResultDialog::Step::Table)
        context.GetNavigator().ShowScores({&game, result.table, row});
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
        if (!Offer(parent, context, result))
            return;
}
