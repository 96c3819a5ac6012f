#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/shell/help/manual_page.h"
#include "ui/theme/theme.h"

#include <QDir>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>

namespace orrery {

namespace {

struct Reader {
    Reader() {
        // Editor::press would ask for the focus back, and that could arrive in the midst of a test.
        QTest::keyClick(&editor.window(), Qt::Key_F1, Qt::ShiftModifier);
        QWidget* manual = editor.widget("manual");
        QVERIFY(QTest::qWaitForWindowExposed(manual));
        manual->activateWindow();
        // Qt calls a dialog's window active as soon as its parent's is.
        QVERIFY(QTest::qWaitFor([&] { return QApplication::activeWindow() == manual; }));
        contents = manual->findChild<QListWidget*>();
        page = manual->findChild<ManualPage*>();
    }

    void choose(int row) const {
        QTest::mouseClick(contents->viewport(), Qt::LeftButton, {},
                          contents->visualItemRect(contents->item(row)).center());
    }

    QString title() const { return page->document()->firstBlock().text(); }

    QStringList listed() const {
        QStringList titles;
        for (int row = 0; row < contents->count(); ++row) {
            if (!contents->isRowHidden(row)) {
                titles << contents->item(row)->text();
            }
        }
        return titles;
    }

    /// Each link of the page: a position in its text, and where it leads.
    std::vector<std::pair<int, QString>> links() const {
        std::vector<std::pair<int, QString>> found;
        for (QTextBlock block = page->document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                if (!range.format.anchorHref().isEmpty()) {
                    found.emplace_back(block.position() + range.start + 1, range.format.anchorHref());
                }
            }
        }
        return found;
    }

    void clickAt(int position) const {
        QTextCursor cursor(page->document());
        cursor.setPosition(position);
        page->setTextCursor(cursor);
        QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, page->cursorRect().center());
    }

    bool showsHeading(const QString& words) const {
        for (QTextBlock block = page->document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && block.text().compare(words, Qt::CaseInsensitive) == 0) {
                return page->viewport()->rect().contains(page->cursorRect(QTextCursor(block)).center());
            }
        }
        return false;
    }

    Editor editor;
    QListWidget* contents = nullptr;
    ManualPage* page = nullptr;
};

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageIsListedAndEveryLinkLeadsToItsHeading() {
        const Reader reader;
        QCOMPARE(reader.contents->count(), QDir(SOURCE_DIR "/docs").entryList({"*.md"}).size());
        int followed = 0;
        for (int row = 0; row < reader.contents->count(); ++row) {
            reader.choose(row);
            QVERIFY(reader.title().startsWith(reader.contents->item(row)->text()));
            const QString ownTitle = reader.title();
            for (const auto& [position, link] : reader.links()) {
                reader.choose(row);
                reader.clickAt(position);
                const QUrl url(link);
                const QString firstLine =
                    url.path().isEmpty() ? ownTitle : readFile(SOURCE_DIR "/docs/" + url.path()).split('\n').front();
                QCOMPARE(reader.title(), QString(firstLine).remove("# "));
                QVERIFY2(!url.hasFragment() || reader.showsHeading(url.fragment().replace(u'-', u' ')),
                         qPrintable(link));
                ++followed;
            }
        }
        QVERIFY(followed > 20);
    }

    void theSearchCoversAllPagesAndStepsThroughOne() {
        Reader reader;
        const QStringList all = reader.listed();
        reader.choose(1);
        reader.editor.press(Qt::Key_F, Qt::ControlModifier);
        reader.editor.type("FULL DISK");
        QCOMPARE(reader.listed(), QStringList("Keeping your work"));
        QCOMPARE(reader.page->textCursor().selectedText(), "full disk");

        reader.editor.type("ette");
        QCOMPARE(reader.listed(), QStringList());
        VERIFY_CONTAINS(reader.page->toPlainText(), "No page");
        reader.editor.action("light")->trigger();
        reader.editor.action("dark")->trigger();
        reader.editor.settle();
        VERIFY_CONTAINS(reader.page->toPlainText(), "No page");

        reader.editor.press(Qt::Key_F, Qt::ControlModifier);
        reader.editor.press(Qt::Key_Backspace);
        QCOMPARE(reader.listed(), all);

        reader.choose(0);
        reader.editor.press(Qt::Key_F, Qt::ControlModifier);
        reader.editor.type("cylinder");
        QCOMPARE(reader.page->extraSelections().size(), 3);
        for (const int next : {1, 2, 0}) {
            reader.editor.press(Qt::Key_Return);
            QCOMPARE(reader.page->textCursor().position(), reader.page->extraSelections()[next].cursor.position());
        }
    }

    void theTutorialShowsItsPictures() {
        const Reader reader;
        reader.page->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        const QColor arm = Theme::dark().frameColor(1);
        QVERIFY(patchOf(reader.page->grab().toImage(), hueOf(arm)).area > 200);
        QCOMPARE(reader.page->horizontalScrollBar()->maximum(), 0);
    }
};

} // namespace orrery

ORRERY_TEST(ui_manual_test, QApplication, ManualTest)
#include "manual_test.moc"
