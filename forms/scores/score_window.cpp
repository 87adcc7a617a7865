// ScoreWindow: its controls, and filling them. Its commands are in score_window_commands.cpp.
#include "forms/scores/score_window.h"

#include "forms/common/remembered.h"
#include "forms/common/wx_text.h"
#include "games/catalogue.h"

#include <wx/app.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/menu.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

namespace
{
enum
{
    kExport = wxID_HIGHEST + 1,
    kBackUp,
    kMerge,
    kWatch,
    kPlayAgain,
    kFirstSort,
    kLastSort = kFirstSort + 16
};

/// A longer list of players would be slow to build and no use to pick from.
constexpr int kMostPlayers = 300;

wxChoice* AddChoice(wxWindow* panel, wxSizer& row, const wxString& label, int proportion)
{
    row.Add(new wxStaticText(panel, wxID_ANY, label), wxSizerFlags().CentreVertical().Border(wxRIGHT));
    auto* choice = new wxChoice(panel, wxID_ANY, wxDefaultPosition, panel->FromDIP(wxSize(110, -1)));
    choice->SetMinSize(choice->GetSize());  // or each layout would measure all its items
    choice->SetName(wxStripMenuCodes(label).BeforeFirst(':'));
    row.Add(choice, wxSizerFlags(proportion).CentreVertical().DoubleBorder(wxRIGHT));
    return choice;
}
}

ScoreWindow& ScoreWindow::Present(AppContext& context, ScoreRequest request)
{
    auto* window = dynamic_cast<ScoreWindow*>(FindWindowByName("score window"));
    if (window == nullptr || wxTheApp->IsScheduledForDestruction(window))
        window = new ScoreWindow(context, *request.game);
    window->m_request = std::move(request);
    window->m_gameChoice->SetSelection(
        static_cast<int>(std::ranges::find(AllGames(), window->m_request.game) - AllGames().begin()));
    window->m_showAll->SetValue(false);
    window->m_playAgain->Show(window->m_request.onPlayAgain != nullptr);
    window->LoadTables(window->m_request.table);
    window->Iconize(false);
    if (!window->Show())
        window->Raise();
    window->m_list->SetFocus();
    return *window;
}

ScoreWindow::ScoreWindow(AppContext& context, const GameType& game)
    : wxFrame(nullptr, wxID_ANY, _("High Scores")), m_context(context)
{
    SetName("score window");
    SetMenuBar(NewMenuBar());
    MakeControls(game);
    BindEvents();
    PlaceWindow(*this, context.GetSettings(), "scores", {780, 460});
}

wxMenuBar* ScoreWindow::NewMenuBar()
{
    auto* file = new wxMenu;
    file->Append(wxID_PRINT, _("&Print...\tCtrl+P"));
    file->Append(wxID_PREVIEW, _("Print Pre&view"));
    file->Append(wxID_PAGE_SETUP, _("Page Set&up..."));
    file->AppendSeparator();
    file->Append(kExport, _("&Export to CSV..."));
    file->Append(kBackUp, _("&Back Up All Scores..."));
    file->Append(kMerge, _("&Merge a Backup..."));
    file->AppendSeparator();
    file->Append(wxID_CLOSE, _("&Close\tCtrl+W"));

    auto* edit = new wxMenu;
    edit->Append(wxID_COPY, _("&Copy Rows\tCtrl+C"));
    edit->Append(wxID_SELECTALL, _("Select &All\tCtrl+A"));
    edit->AppendSeparator();
    edit->Append(wxID_DELETE, _("&Delete Rows...\tDel"));
    edit->Append(wxID_CLEAR, _("C&lear Table..."));

    auto* replay = new wxMenu;
    replay->Append(kWatch, _("&Watch\tCtrl+R"));
    replay->Append(wxID_SAVEAS, _("&Save as File...\tCtrl+S"));
    replay->Append(wxID_OPEN, _("&Open a File...\tCtrl+O"));

    m_sortMenu = new wxMenu;
    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(edit, _("&Edit"));
    bar->Append(m_sortMenu, _("&Sort"));
    bar->Append(replay, _("&Replay"));
    return bar;
}

void ScoreWindow::MakeControls(const GameType& game)
{
    auto* panel = new wxPanel(this);
    auto* filters = new wxBoxSizer(wxHORIZONTAL);
    m_gameChoice = AddChoice(panel, *filters, _("&Game:"), 2);
    for (const GameType* each : AllGames())
        m_gameChoice->Append(Translated(each->title));
    m_tableChoice = AddChoice(panel, *filters, _("&Table:"), 4);
    m_playerChoice = AddChoice(panel, *filters, _("Pla&yer:"), 3);
    m_showAll = new wxCheckBox(panel, wxID_ANY, _("Show &all"));
    filters->Add(m_showAll, wxSizerFlags().CentreVertical());

    m_list = new ScoreList(panel, ScoreSheet(game, {}, {}));
    m_note = new wxStaticText(panel, wxID_ANY, " ", wxDefaultPosition, wxDefaultSize,
                              wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END);
    m_note->SetName("note");

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(panel, wxID_PRINT, _("&Print...")), wxSizerFlags().Border(wxRIGHT));
    buttons->Add(new wxButton(panel, kWatch, _("&Watch Replay")));
    buttons->AddStretchSpacer();
    m_playAgain = new wxButton(panel, kPlayAgain, _("Play &On (Enter)"));
    buttons->Add(m_playAgain, wxSizerFlags().Border(wxRIGHT));
    buttons->Add(new wxButton(panel, wxID_CLOSE, _("&Close")));

    const wxSizerFlags line = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(filters, line);
    column->Add(m_list, wxSizerFlags(line).Proportion(1));
    column->Add(m_note, line);
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    panel->SetSizer(column);
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(panel, wxSizerFlags(1).Expand());
}

void ScoreWindow::BindEvents()
{
    m_gameChoice->Bind(wxEVT_CHOICE, &ScoreWindow::OnGame, this);
    m_tableChoice->Bind(wxEVT_CHOICE, &ScoreWindow::OnTable, this);
    m_playerChoice->Bind(wxEVT_CHOICE, &ScoreWindow::OnFilter, this);
    m_showAll->Bind(wxEVT_CHECKBOX, &ScoreWindow::OnFilter, this);
    m_list->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent& event) { OnWatch(event); });
    Bind(wxEVT_CHAR_HOOK, &ScoreWindow::OnCharHook, this);
    Bind(wxEVT_MENU, &ScoreWindow::OnSortMenu, this, kFirstSort, kLastSort);
    for (const auto& type : {wxEVT_MENU, wxEVT_BUTTON})
    {
        Bind(type, &ScoreWindow::OnPrint, this, wxID_PRINT);
        Bind(type, &ScoreWindow::OnWatch, this, kWatch);
        Bind(
            type, [this](wxCommandEvent&) { Close(); }, wxID_CLOSE);
    }
    Bind(wxEVT_BUTTON, &ScoreWindow::OnPlayAgain, this, kPlayAgain);
    Bind(wxEVT_MENU, &ScoreWindow::OnPrint, this, wxID_PREVIEW);
    Bind(wxEVT_MENU, &ScoreWindow::OnPrint, this, wxID_PAGE_SETUP);
    Bind(wxEVT_MENU, &ScoreWindow::OnExport, this, kExport);
    Bind(wxEVT_MENU, &ScoreWindow::OnBackUp, this, kBackUp);
    Bind(wxEVT_MENU, &ScoreWindow::OnMerge, this, kMerge);
    Bind(wxEVT_MENU, &ScoreWindow::OnCopy, this, wxID_COPY);
    Bind(
        wxEVT_MENU, [this](wxCommandEvent&) { m_list->SelectAll(true); }, wxID_SELECTALL);
    Bind(wxEVT_MENU, &ScoreWindow::OnDelete, this, wxID_DELETE);
    Bind(wxEVT_MENU, &ScoreWindow::OnClear, this, wxID_CLEAR);
    Bind(wxEVT_MENU, &ScoreWindow::OnSaveReplay, this, wxID_SAVEAS);
    Bind(wxEVT_MENU, &ScoreWindow::OnOpenReplay, this, wxID_OPEN);
}

const GameType& ScoreWindow::ChosenGame() const
{
    return *AllGames().at(static_cast<std::size_t>(m_gameChoice->GetSelection()));
}

const ScoreTable& ScoreWindow::ChosenTable() const
{
    return m_tables.at(static_cast<std::size_t>(m_tableChoice->GetSelection()));
}

/// A database that cannot be read leaves the list empty, with the reason under it.
void ScoreWindow::Reading(const std::function<void()>& read)
{
    try
    {
        if (m_problem.empty())
            read();
    }
    catch (const StoreError& error)
    {
        m_problem = ToWx(error.what());
    }
}

void ScoreWindow::LoadTables(const std::optional<ScoreTable>& wanted)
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
        titles.push_back(ToWx(table.title));
    m_tableChoice->Set(titles);
    const auto first =
        played.empty() ? m_tables.begin() : std::ranges::find(m_tables, played.front().key, &ScoreTable::key);
    m_tableChoice->SetSelection(static_cast<int>(first - m_tables.begin()));
    m_tableChoice->Enable(m_tables.size() > 1);

    while (m_sortMenu->GetMenuItemCount() > 0)
        m_sortMenu->Destroy(m_sortMenu->FindItemByPosition(0));
    const ScoreSheet empty(game, {}, {});
    for (std::size_t column = 0; column < empty.ColumnCount(); ++column)
        m_sortMenu->Append(kFirstSort + static_cast<int>(column),
                           wxString::Format(_("&%zu By %s"), column + 1, Translated(empty.Heading(column))));
    LoadPlayers();
}

void ScoreWindow::LoadPlayers()
{
    m_players.clear();
    Reading(
        [&] { m_players = m_context.Scores().Players(ChosenGame().id, ChosenTable().key, kMostPlayers); });
    wxArrayString names;
    names.push_back(_("Everybody"));
    for (const PlayerName& player : m_players)
        names.push_back(ToWx(player.Text()));
    m_playerChoice->Set(names);
    m_playerChoice->SetSelection(0);
    LoadRows();
}

void ScoreWindow::LoadRows()
{
    const GameType& game = ChosenGame();
    ScoreQuery query{game.id, ChosenTable().key, game.scores.countsWins};
    if (m_showAll->IsChecked())
        query.limit.reset();
    if (const int player = m_playerChoice->GetSelection(); player > 0)
        query.nameKey = m_players.at(static_cast<std::size_t>(player - 1)).Key();
    if (m_request.table && m_request.table->key == query.tableKey && m_request.game == &game)
        query.alsoRow = m_request.newRow;

    std::vector<ScoreRow> rows;
    Reading([&] { rows = m_context.Scores().List(query); });
    wxString note =
        rows.empty() ? Translated(game.scores.howToEnter) : _("Double-click a row to watch its replay.");
    if (!m_problem.empty())
        note = std::exchange(m_problem, {});
    m_list->SetSheet(ScoreSheet(game, ChosenTable(), std::move(rows)));
    m_note->SetLabelText(note);
    m_note->SetToolTip(note);
    m_note->GetParent()->Layout();
    if (query.alsoRow)
        m_list->SelectScore(*query.alsoRow);
    CallAfter([this] { m_context.ShowNotices(this); });
}

void ScoreWindow::ShowAll(bool all)
{
    m_showAll->SetValue(all);
    LoadRows();
}

void ScoreWindow::OnGame(wxCommandEvent& /*event*/)
{
    LoadTables(std::nullopt);
}

void ScoreWindow::OnTable(wxCommandEvent& /*event*/)
{
    LoadPlayers();
}

void ScoreWindow::OnFilter(wxCommandEvent& /*event*/)
{
    LoadRows();
}

void ScoreWindow::OnSortMenu(wxCommandEvent& event)
{
    m_list->SortBy(static_cast<std::size_t>(event.GetId() - kFirstSort));
}

void ScoreWindow::OnPlayAgain(wxCommandEvent& /*event*/)
{
    Close();
    m_request.onPlayAgain();
}

void ScoreWindow::OnCharHook(wxKeyEvent& event)
{
    const bool isEnter = event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER;
    wxCommandEvent press;
    if (event.GetKeyCode() == WXK_ESCAPE)
        Close();
    else if (isEnter && m_request.onPlayAgain && m_list->HasFocus())
        OnPlayAgain(press);
    else
        event.Skip();
}
