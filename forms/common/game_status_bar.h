// The bar under a game: its level, its counts, the time and its code.
#pragma once

#include "games/core/game.h"

#include <wx/statusbr.h>

class GameStatusBar : public wxStatusBar
{
public:
    GameStatusBar(wxWindow* parent, const std::string& gameId);

    void ShowGame(const Game& game, const wxString& counts, Milliseconds time, const wxString& code);

    /// wxGTK calls it for each field that changes. The next paint event is soon enough for them all.
    void Update() override {}

private:
#ifdef __WXMSW__
    void DoUpdateStatusText(int field) override;
#else
    void DrawField(wxDC& dc, int field, int textHeight) override;
#endif
    void OnSize(wxSizeEvent& event);

    int m_codeWidth;
};

wxString LevelName(const Game& game);
