#include "forms/scores/score_browser.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/checkbox.h>
#include <wx/choicdlg.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace
{
/// A longer drop-down list takes GTK seconds to build, so more players are chosen in a dialog.
constexpr std::size_t kMostListedPlayers = 300;

wxChoice* AddChoice(wxWindow* panel, wxSizer& row, const char* name, const wxString& label, int proportion)
{
    row.Add(new wxStaticText(panel, wxID_ANY, label), wxSizerFlags().CentreVertical().Border(wxRIGHT));
    auto* choice = new wxChoice(panel, wxID_ANY, wxDefaultPosition, panel->FromDIP(wxSize(110, -1)));
    choice->SetMinSize(choice->GetSize());  // or each layout would measure all its items
    choice->SetName(name);
    row.Add(choice, wxSizerFlags(proportion).CentreVertical().DoubleBorder(wxRIGHT));
    return choice;
}

wxArrayString NamesOf(const std::vector<PlayerName>& players)
{
    wxArrayString names;
    for (const PlayerName& player : players)
        names.push_back(ToWx(player.Text()));
    return names;
}
}

ScoreBrowser::ScoreBrowser(wxWindow* parent, AppContext& context, std::function<void()> onColumns)
    : wxPanel(parent), m_context(context), m_onColumns(std::move(onColumns))
{
    auto* filters = new wxBoxSizer(wxHORIZONTAL);
    m_gameChoice = AddChoice(this, *filters, "Game", _("&Game:"), 2);
    for (const GameType* each : m_context.Games())
        m_gameChoice->Append(Worded(each->title));
    m_tableChoice = AddChoice(this, *filters, "Table", _("&Table:"), 4);
    m_playerChoice = AddChoice(this, *filters, "Player", _("Pla&yer:"), 3);
    m_levelFilter = new wxBoxSizer(wxHORIZONTAL);
    m_levelChoice = AddChoice(this, *m_levelFilter, "Level", {}, 1);
    filters->Add(m_levelFilter, wxSizerFlags(4).CentreVertical());

    auto* switches = new wxBoxSizer(wxHORIZONTAL);
    m_showAll = new wxCheckBox(this, wxID_ANY, _("Show &all"));
    m_bestOnly = new wxCheckBox(this, wxID_ANY, _("Each player's &best only"));
    m_withBots = new wxCheckBox(this, wxID_ANY, _("&Include bots and programs"));
    for (wxCheckBox* box : {m_showAll, m_bestOnly, m_withBots})
        switches->Add(box, wxSizerFlags().DoubleBorder(wxRIGHT));

    m_list = new ScoreList(this);
    m_note = new wxStaticText(this, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                              wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
    m_note->SetName("note");

    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(filters, line);
    column->Add(switches, line);
    column->Add(m_list, wxSizerFlags(line).Proportion(1));
    column->Add(m_note, line);
    SetSizer(column);

    m_gameChoice->Bind(wxEVT_CHOICE, &ScoreBrowser::OnGame, this);
    m_tableChoice->Bind(wxEVT_CHOICE, &ScoreBrowser::OnTable, this);
    m_playerChoice->Bind(wxEVT_CHOICE, &ScoreBrowser::OnPlayer, this);
    m_levelChoice->Bind(wxEVT_CHOICE, &ScoreBrowser::OnFilter, this);
    Bind(wxEVT_CHECKBOX, &ScoreBrowser::OnFilter, this);
}

void ScoreBrowser::Browse(const ScoreRequest& request)
{
    m_request = request;
    const GameTypes& games = m_context.Games();
    m_gameChoice->SetSelection(static_cast<int>(std::ranges::find(games, request.game) - games.begin()));
    m_showAll->SetValue(false);
    if (request.newRow)
        m_bestOnly->SetValue(false);  // or the new row might be left out
    LoadTables(request.table);
}

const GameType& ScoreBrowser::ChosenGame() const
{
    return *m_context.Games().at(static_cast<std::size_t>(m_gameChoice->GetSelection()));
}

const ScoreTable& ScoreBrowser::ChosenTable() const
{
    return m_tables.at(static_cast<std::size_t>(m_tableChoice->GetSelection()));
}

/// A database that cannot be read leaves the list empty, with the reason under it.
void ScoreBrowser::Reading(const std::function<void()>& read)
{
    try
    {
        if (m_problem.empty())
            read();
    }
    catch (const StoreError& error)
    {
        m_problem = Worded(error.Cause());
    }
}

void ScoreBrowser::LoadTables(const std::optional<ScoreTable>& wanted)
{
    const GameType& game = ChosenGame();
    std::vector<ScoreTable> played;
    m_problem.clear();
    Reading([&] { played = m_context.Scores().Tables(game.id); });
    if (wanted)
        played.insert(played.begin(), *wanted);
    m_tables = AllTables(game, played);

    wxArrayString titles;
    for (const ScoreTable& table : m_tables)
        titles.push_back(Worded(game.TitleOf(table)));
    m_tableChoice->Set(titles);
    const auto first =
        played.empty() ? m_tables.begin() : std::ranges::find(m_tables, played.front().id, &ScoreTable::id);
    m_tableChoice->SetSelection(static_cast<int>(first - m_tables.begin()));
    m_tableChoice->Enable(m_tables.size() > 1);
    LoadPlayers();
}

void ScoreBrowser::LoadPlayers()
{
    m_players.clear();
    Reading([&] {
        m_players = m_context.Scores().Players(ChosenGame().id, ChosenTable().id, PlayersLanguage());
    });
    ListPlayers(m_players.size() <= kMostListedPlayers ? m_players : std::vector<PlayerName>());
    m_playerChoice->SetSelection(0);
    LoadLevels();
}

void ScoreBrowser::ListPlayers(std::vector<PlayerName> listed)
{
    m_listedPlayers = std::move(listed);
    wxArrayString names = NamesOf(m_listedPlayers);
    names.Insert(_("Everybody"), 0);
    if (m_listedPlayers.size() < m_players.size())
        names.push_back(_("Choose..."));
    m_playerChoice->Set(names);
}

void ScoreBrowser::OnPlayer(wxCommandEvent& /*event*/)
{
    if (m_playerChoice->GetSelection() <= std::ssize(m_listedPlayers))
        return LoadRows();
    CallAfter([this] {  // once the drop-down list has closed
        const int index =
            wxGetSingleChoiceIndex(_("Whose scores?"), _("Choose a Player"), NamesOf(m_players), this);
        if (index >= 0)
            ListPlayers({m_players.at(static_cast<std::size_t>(index))});
        m_playerChoice->SetSelection(index >= 0 ? 1 : 0);
        LoadRows();
    });
}

void ScoreBrowser::LoadLevels()
{
    const Phrase title = ChosenGame().scores.levelFilter;
    m_levels.clear();
    if (!title.IsEmpty())
        Reading([&] { m_levels = m_context.Scores().Levels(ChosenGame().id, ChosenTable().id); });
    wxArrayString names;
    names.push_back(_("All"));
    for (const std::string& level : m_levels)
        names.push_back(TranslatedIfOurs(level));
    m_levelChoice->Set(names);
    m_levelChoice->SetSelection(0);
    m_levelChoice->GetPrevSibling()->SetLabel(Worded(title));
    NameAfterLabels(*this);
    m_levelFilter->ShowItems(!title.IsEmpty());
    LoadRows();
}

ScoreQuery ScoreBrowser::ChosenQuery() const
{
    const GameType& game = ChosenGame();
    ScoreQuery query = QueryOf(game, ChosenTable());
    if (const int level = m_levelChoice->GetSelection(); level > 0)
        query.level = m_levels.at(static_cast<std::size_t>(level - 1));
    if (m_showAll->IsChecked())
        query.limit.reset();
    if (const int player = m_playerChoice->GetSelection();
        player > 0 && player <= std::ssize(m_listedPlayers))
        query.nameKey = m_listedPlayers.at(static_cast<std::size_t>(player - 1)).Key();
    if (m_request.table && m_request.table->id == query.table && m_request.game == &game)
        query.alsoRow = m_request.newRow;

    query.bestOnly = m_bestOnly->IsChecked();
    query.peopleOnly = !m_withBots->IsChecked();
    return query;
}

wxString ScoreBrowser::NoteText() const
{
    if (!m_scores->Notes().empty())
        return Worded(m_scores->Notes().front());
    if (m_scores->RowCount() > 0)
        return _("Double-click a row to watch its replay.");
    const bool hidesBots = m_query.peopleOnly && !m_players.empty();
    return hidesBots ? _("No person's score is here. Bots and programs are hidden.")
                     : Worded(ChosenGame().scores.howToEnter);
}

void ScoreBrowser::LoadRows()
{
    m_query = ChosenQuery();
    std::vector<ScoreRow> rows;
    Reading([&] { rows = m_context.Scores().List(m_query); });
    m_scores = std::make_shared<ScoreSheet>(ChosenGame(), ChosenTable(), std::move(rows));
    m_list->SetSheet(m_scores);
    m_onColumns();

    const wxString note = m_problem.empty() ? NoteText() : std::exchange(m_problem, {});
    m_note->SetLabelText(note);
    m_note->SetToolTip(note);
    Layout();
    if (m_query.alsoRow)
        m_list->SelectWhere([&](std::size_t row) { return m_scores->Row(row).id == m_query.alsoRow; });
    CallAfter([this] { m_context.ShowNotices(this); });
}

void ScoreBrowser::ShowAll(bool all)
{
    m_showAll->SetValue(all);
    LoadRows();
}

void ScoreBrowser::OnGame(wxCommandEvent& /*event*/)
{
    LoadTables(std::nullopt);
}

void ScoreBrowser::OnTable(wxCommandEvent& /*event*/)
{
    LoadPlayers();
}

void ScoreBrowser::OnFilter(wxCommandEvent& /*event*/)
{
    LoadRows();
}
