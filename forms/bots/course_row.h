// The lists that say what a bot plays: the game, the level, the seed, and in a duel, the opponent.
#pragma once

#include "forms/game_form/level_list.h"
#include "forms/programs/entrant.h"
#include "forms/widgets/plain_panel.h"

class wxChoice;
class wxSpinCtrl;
class wxStaticText;

class CourseRow : public PlainPanel
{
public:
    static constexpr int kHighestSeed = 99'999;

    CourseRow(wxWindow* parent, AppContext& context, std::function<void()> onChange);

    /// Without a game, the one that was last chosen. It does not call `onChange`.
    void SetGame(const GameType* game);

    /// The one that programs play.
    const GameType& GetGame() const { return ListedGame().PlayedByPrograms(); }
    /// Reads the level's file, if it has one. Throws InputError.
    LevelChoice GetLevel();
    wxString LevelLabel() const;
    /// One that has been typed then counts as known, and is no change any more.
    int TakeSeed();
    /// None unless the game is a duel.
    std::optional<Entrant> Opponent() const;

private:
    const GameType& ListedGame() const;
    wxStaticText* AddLabel(const wxString& label);
    void FillLists();
    void OnLevel(wxCommandEvent& event);

    AppContext& m_context;
    std::function<void()> m_onChange;
    std::vector<LevelEntry> m_entries;
    int m_entry = 0;  ///< The list's last item is no entry, but asks for a file.
    std::vector<Entrant> m_opponents;
    int m_takenSeed = 0;

    wxChoice* m_game = nullptr;
    wxChoice* m_level = nullptr;
    wxSpinCtrl* m_seed = nullptr;
    wxStaticText* m_opponentLabel = nullptr;
    wxChoice* m_opponent = nullptr;
};
