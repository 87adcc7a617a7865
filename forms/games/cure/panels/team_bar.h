// A button for each team, which says what it is doing. Pressing one takes it in hand, to be sent by the next
// click.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/widgets/plain_panel.h"

class wxToggleButton;

namespace cure
{
class TeamBar : public PlainPanel
{
public:
    TeamBar(wxWindow* parent, Commander& commander);

    void ShowGame(const ResponseGame& game);

private:
    Commander& m_commander;
    std::array<wxToggleButton*, 5> m_buttons{};
};
}
