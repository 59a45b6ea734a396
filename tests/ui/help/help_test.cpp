#include "engine/graph/nodes/transition.h"
#include "engine/runtime/bundle.h"
#include "tests/ui/canvas_test.h"
#include "ui/help/fuzzy.h"
#include "ui/help/menu_commands.h"

namespace throng::test {
namespace {

class Help : public CanvasTest {
protected:
    void SetUp() override {
        CanvasTest::SetUp();
        click("Pause the crowd");
    }

    void welcome() { QMetaObject::invokeMethod(&window(), "welcome"); }
    void ask_palette(const QString& words) {
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        find("Type a command");
        type(words);
    }
    void command(const QString& words) {
        ask_palette(words);
        press(Qt::Key_Return);
        settle();
    }
};

TEST(FuzzySearch, FindsByPartsOfWordsAndRanksTheClosestFirst) {
    for (const char* typed : {"", "import", "IMP fol", "folder imp", "iaf", "imprt", "port"}) {
        EXPECT_TRUE(fuzzy_score(typed, "Import a folder…")) << typed;
    }
    for (const char* typed : {"export", "imp x", "tropmi", "mod"}) {
        EXPECT_FALSE(fuzzy_score(typed, "Import a folder…")) << typed;
    }
    EXPECT_TRUE(fuzzy_score("eleve", "Élève"));
    EXPECT_GT(fuzzy_score("save", "Save"), fuzzy_score("save", "Save as…"));
    EXPECT_GT(fuzzy_score("step", "Step one tick"), fuzzy_score("step", "Show the whole top"));
    EXPECT_GT(fuzzy_score("port", "Port of the stream"), fuzzy_score("port", "Export"));
}

TEST(NodeTypes, EveryNodePropertyAndTableHasHelp) {
    const auto check = [](const std::string& owner, const auto& described) {
        EXPECT_FALSE(described.label.empty()) << owner << " " << described.key;
        EXPECT_TRUE(described.help.ends_with('.')) << owner << " " << described.key << ": " << described.help;
    };
    std::vector<NodeType> types = built_in_nodes().types();
    types.push_back(
        {.key = "state", .label = "State", .help = "Any node in a machine.", .tables = action_tables()});
    for (const NodeType& type : types) {
        check("node", type);
        for (const PropertyType& property : type.properties) {
            check(type.key, property);
        }
        for (const TableType& table : type.tables) {
            check(type.key, table);
            for (const PropertyType& column : table.columns) {
                check(type.key + " " + table.key, column);
            }
        }
    }
}

TEST_F(Help, TheGuideLetsFilesDropAndStaysAwayOnceDismissed) {
    welcome();
    find("Welcome to Throng");
    drop({write_bvh("Walk", "mine.bvh")});
    EXPECT_NO_THROW(clip("mine"));
    click("Show me around");
    find("Watch the crowd");
    click("Close the guide");
    press(Qt::Key_S, Qt::ControlModifier);

    restart();
    click("Pause the crowd");
    welcome();
    settle();
    EXPECT_EQ(find_now("Guide"), nullptr);
    choose("Help", "Getting started");
    for (const char* button : {"Show me around", "Next", "Next", "Next", "Done"}) {
        click(button);
    }
    EXPECT_EQ(find_now("Guide"), nullptr);
}

TEST_F(Help, ThePaletteRunsWhatTheMenusDo) {
    command("scen circ");
    EXPECT_TRUE(eventually([&] { return project().crowd.scenario == Scenario::circle; }));
    command("undo");
    EXPECT_EQ(project().crowd.scenario, Scenario::wander);

    ask_palette("undo");
    press(Qt::Key_Return);
    EXPECT_NE(find("Type a command"), nullptr) << "What is disabled does not run.";
    press(Qt::Key_Escape);
    settle();
    EXPECT_EQ(find_now("Type a command"), nullptr);

    command("search lib");
    EXPECT_TRUE(find("Search names and tags")->hasActiveFocus());

    MenuCommands& commands = *window().findChild<MenuCommands*>();
    const Rows& found = *commands.property("found").value<Rows*>();
    const auto first = [&](const QString& words, const QByteArray& role) {
        commands.search(words);
        return found.data(found.index(0), found.roleNames().key(role)).toString().toStdString();
    };
    EXPECT_EQ(first("", "label"), "Search the library") << "The latest comes first.";
    EXPECT_EQ(first("save as", "keys"), "Ctrl+Shift+S");
    EXPECT_EQ(first("quality low", "menu"), "View › Drawing quality");
}

TEST_F(Help, TheListOfShortcutsIsTheSameWhateverIsOpen) {
    const auto count = [&] {
        qsizetype total = 0;
        for (const QVariant& group : window().findChild<MenuCommands*>()->shortcuts()) {
            total += group.toMap()["entries"].toList().size();
        }
        return total;
    };
    const qsizetype at_first = count();
    EXPECT_GT(at_first, 60);
    press(Qt::Key_Slash, Qt::ControlModifier);
    find("Save as…");
    type("panel");
    find("Go to the next panel");
    EXPECT_EQ(find_now("Save as…"), nullptr);
    press(Qt::Key_Escape);
    select("Run");
    EXPECT_EQ(count(), at_first);
}

TEST_F(Help, ANodeExplainsItselfOnTheCanvasAndUnderF1) {
    choose("What animates the crowd", "Graph");
    settle();
    const NodeType& space = *built_in_nodes().find("blend_space");
    const auto node = std::find_if(
        editor().scene().boxes.begin(), editor().scene().boxes.end(),
        [&](const NodeBox& box) { return find_by_id(graph().nodes, box.id)->type == space.key; });
    ASSERT_NE(node, editor().scene().boxes.end());
    const QPoint middle = in_window(node->rect.center());
    canvas().hoverAt(canvas().mapFromScene(middle));
    EXPECT_TRUE(canvas().property("help").toString().contains(QString::fromStdString(space.help)));

    click_at(middle);
    press(Qt::Key_F1);
    find("Help on " + QString::fromStdString(space.label));
    type("switch");
    find("Help on Switch");
    find("Switch by");
    press(Qt::Key_Escape);
    click("Help on this node");
    find("Help on " + QString::fromStdString(space.label));
}

}  // namespace
}  // namespace throng::test
