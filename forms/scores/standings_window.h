// Adds up the tables that are ticked.
#pragma once

#include "db/sheets/standings_sheet.h"
#include "forms/scores/score_list.h"
#include "forms/widgets/app_context.h"

#include <wx/frame.h>

class wxCheckBox;
class wxCheckListBox;
class wxTextCtrl;

class StandingsWindow : public wxFrame
{
public:
    /// Offers every table that has been played, with that game's ticked. A contest has standings of its own,
    /// which obey its corrections.
    static void Present(AppContext& context, const GameType& ticked);

private:
    StandingsWindow(AppContext& context, std::vector<GameTable> tables, const GameType& ticked);

    void Print(int command);
    void Export();
    void Watch();

    void MakeControls();
    wxMenuBar* NewMenuBar();
    void BindEvents();
    std::vector<GameTable> TickedTables() const;
    void AddUp();

    AppContext& m_context;
    std::vector<GameTable> m_tables;
    std::shared_ptr<StandingsSheet> m_standings;

    wxCheckListBox* m_ticks = nullptr;
    wxCheckBox* m_withBots = nullptr;
    ScoreList* m_list = nullptr;
    wxTextCtrl* m_rule = nullptr;
};
