// The first window: who is playing, and a tile for each game and for today's challenges.
#pragma once

#include "forms/launcher/player_row.h"
#include "forms/widgets/menu_watch.h"

#include <wx/frame.h>

class StarBar;

class Launcher : public wxFrame
{
public:
    /// `seed` is passed on to the games that it opens.
    Launcher(AppContext& context, std::optional<Seed> seed);

private:
    struct Tile
    {
        const GameType* type = nullptr;  ///< None for Today.
        wxButton* play = nullptr;
        StarBar* stars = nullptr;
    };

    void OnPlay(const GameType* type);
    void OnLanguage(const std::string& code);
    void OnShow(wxShowEvent& event);
    void OnActivate(wxActivateEvent& event);

    wxSizer* NewTile(const GameType* type);
    wxMenuBar* NewMenuBar();
    bool FollowLanguage();
    void ShowProgress();

    AppContext& m_context;
    std::optional<Seed> m_seed;
    int m_coverSize = 0;  ///< In device-independent pixels.
    wxWindow* m_panel;
    MenuWatch m_menus{*this};
    PlayerRow m_players;
    std::vector<Tile> m_tiles;
};
