// The bar under a game: its level, its counts, the time and its code.
#pragma once

#include "games/core/game_type.h"

#include <wx/statusbr.h>

class GameStatusBar : public wxStatusBar
{
public:
    GameStatusBar(wxWindow* parent, const std::string& gameId);

    void ShowGame(const Game& game, const wxString& name, const wxString& counts, Milliseconds time,
                  const wxString& code);

    /// wxGTK calls it when a field changes. Painting then, ahead of GTK's layout, would leave other controls
    /// that have just changed as they were.
    void Update() override {}

private:
    void OnSize(wxSizeEvent& event);

    int m_codeWidth;
};

/// "1:05"
wxString ClockText(Milliseconds time);
