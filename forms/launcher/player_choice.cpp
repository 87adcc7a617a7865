#include "forms/launcher/player_choice.h"

#include "forms/widgets/wx_text.h"

namespace
{
constexpr int kMostListed = 40;
}

PlayerChoice::PlayerChoice(wxWindow* parent, AppContext& context)
    : wxChoice(parent, wxID_ANY), m_context(context)
{
    SetName("player");
    SetMinSize({1, GetBestSize().y});
    Bind(wxEVT_CHOICE, &PlayerChoice::OnChoice, this);
}

std::optional<PlayerName> PlayerChoice::Reload()
{
    std::optional<PlayerName> last = LastNamedPlayer(m_context.GetDatabase(), m_context.GetSettings());
    std::vector<PlayerName> players;
    try
    {
        players = m_context.Scores().RecentPlayers(kMostListed);
    }
    catch (const StoreError&)  // the score window tells why
    {
    }
    if (last && std::ranges::count(players, last->Key(), &PlayerName::Key) == 0)
        players.push_back(*last);
    std::ranges::sort(players, {}, &PlayerName::Key);

    wxArrayString names;
    for (const PlayerName& player : players)
        names.push_back(ToWx(player.Text()));
    if (names != GetStrings())
        Set(names);
    if (last)
        SetSelection(
            static_cast<int>(std::ranges::find(players, last->Key(), &PlayerName::Key) - players.begin()));
    Enable(last.has_value());
    return last;
}

void PlayerChoice::OnChoice(wxCommandEvent& event)
{
    event.Skip();
    RememberPlayer(m_context.GetSettings(), PlayerName(event.GetString().utf8_string()));
    m_context.JudgeStars();
}
