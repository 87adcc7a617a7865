// The launcher's row of players: one click makes another the current one.
#pragma once

#include "forms/widgets/app_context.h"

class wxButton;
class wxSizer;
class wxToggleButton;

class PlayerRow
{
public:
    /// `onChange` is called when the player is another.
    PlayerRow(wxWindow* parent, AppContext& context, std::function<void()> onChange);

    /// The launcher puts it in its place.
    wxSizer* GetSizer() const { return m_sizer; }
    /// Lists the current player, and the most recent others.
    void Reload();

private:
    AppContext& m_context;
    std::function<void()> m_onChange;
    wxSizer* m_sizer;
    std::array<wxToggleButton*, 4> m_buttons{};
    wxButton* m_newName = nullptr;
    std::vector<PlayerName> m_players;  ///< Those on the buttons.
    std::string m_named;                ///< The key of the name that was last typed here.
};
