#include "forms/game_form/round_guide.h"

#include "db/contests/contest_store.h"
#include "forms/game_form/game_menus.h"
#include "forms/play/contest_places.h"
#include "forms/widgets/handing_in.h"
#include "forms/widgets/messages.h"

RoundGuide::RoundGuide(wxWindow& form, AppContext& context, const Controller& controller)
    : m_form(form), m_context(context), m_controller(controller)
{
    // The form closes first, so that its last score is in whatever comes next.
    for (const int id : {CommandId::kContest, CommandId::kHandIn})
        form.Bind(
            wxEVT_MENU,
            [this, id](wxCommandEvent&) {
                const std::string contest = ContestId();
                Navigator& navigator = m_context.GetNavigator();
                m_form.Close();
                navigator.ShowContest(contest, id == CommandId::kHandIn);
            },
            id);
    form.Bind(
        wxEVT_MENU,
        [this](wxCommandEvent&) {
            if (const ContestRound* next = NextRound())
            {
                m_form.Close();
                m_context.GetNavigator().OpenGame(*next->type, next->choice);
            }
        },
        CommandId::kNextRound);
}

const ContestRound* RoundGuide::NextRound() const
{
    const std::optional<RoundMark>& mark = m_controller.GetGame().GetSetup().round;
    if (!m_contest || !mark)
        return nullptr;
    const auto next = std::ranges::upper_bound(m_contest->rounds, mark->number, {}, &ContestRound::number);
    return next == m_contest->rounds.end() ? nullptr : &*next;
}

void RoundGuide::UpdateHandIn(const PlayerName& player)
{
    m_isHandedIn = false;
    m_note = _("This counts once you have handed in.");
    try
    {
        m_contest = ContestStore(m_context.GetDatabase(), m_context.Games()).Load(ContestId());
        const ContestPlaces places(m_context.GetSettings(), m_contest->id);
        if (m_contest->RoundAt(m_controller.GetGame().Table().id) == nullptr)
            m_note = _("This round is no longer part of the contest.");
        else if (places.HasHandedIn(player))
        {
            WriteHandIn(&m_form, m_context, *m_contest, player, places.Folder());
            m_note = _("Your hand-in has been brought up to date.");
            m_isHandedIn = true;
        }
    }
    catch (const std::runtime_error& error)
    {
        m_note = _("This game is not in your hand-in.") + " " + Sentence(error);
    }
}

void RoundGuide::Complete(ResultBox& box) const
{
    box.details += (box.details.empty() ? "" : "\n") + m_note;
    if (m_contest && !m_contest->pupils.empty() &&
        box.player)  // a name that is typed would be a second spelling
        box.details += "\n" + wxString::Format(_("Player: %s"),
                                               ToWx(std::exchange(box.player, std::nullopt).value().Text()));
    box.buttons = {{CommandId::kRestart, _("&Retry")}, {CommandId::kContest, _("&Contest")}};
    if (NextRound() != nullptr)
        box.buttons.insert(box.buttons.begin(), {CommandId::kNextRound, _("&Next Round")});
    else if (m_contest && !m_isHandedIn)
        box.buttons.insert(box.buttons.begin(), {CommandId::kHandIn, _("&Hand In")});
    box.likelyCommand =
        m_controller.GetGame().IsVictory() ? box.buttons.front().command : CommandId::kRestart;
}
