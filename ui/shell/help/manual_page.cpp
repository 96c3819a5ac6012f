#include "ui/shell/help/manual_page.h"

#include "core/files/files.h"
#include "ui/theme/theme.h"

#include <QDir>
#include <QEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace orrery {

namespace {

constexpr int pageMargin = 20;
constexpr int pictureWidth = 740;

QString pathOf(const QString& file) {
    return QDir::cleanPath(":/manual/docs/" + file);
}

/// What a link to this heading has after its #.
QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(u' ', u'-');
}

} // namespace

ManualPage::ManualPage() {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(pageMargin);
}

QString ManualPage::sourceOf(const QString& file) {
    return QString::fromUtf8(readWhole(pathOf(file)).value_or(QByteArray()));
}

QString ManualPage::wordsOf(const QString& file) {
    QTextDocument text;
    text.setMarkdown(sourceOf(file));
    return text.toPlainText();
}

void ManualPage::open(const QString& file) {
    file_ = file;
    if (file.endsWith(".md")) {
        setMarkdown(sourceOf(file));
    } else {
        setMarkdown("```\n" + sourceOf(file) + "```");
    }
    QTextCursor edit(document());
    edit.beginEditBlock();
    styleBlocks();
    styleTables();
    edit.endEditBlock();
}

void ManualPage::styleBlocks() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? pageMargin : 0);
            format.setBottomMargin(6);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(Theme::current().card);
            format.setNonBreakableLines(false);
        }
        cursor.setBlockFormat(format);
    }
}

void ManualPage::styleTables() {
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(Theme::current().border);
            format.setCellPadding(5);
            format.setTopMargin(6);
            table->setFormat(format);
        }
    }
}

void ManualPage::mark(const QString& words) {
    marked_ = words;
    QTextCharFormat highlight;
    highlight.setBackground(withAlpha(Theme::current().outline, 0.35));
    QList<ExtraSelection> marks;
    for (QTextCursor found = document()->find(words); !found.isNull(); found = document()->find(words, found)) {
        marks << ExtraSelection{found, highlight};
    }
    setExtraSelections(marks);
    if (!marks.isEmpty()) {
        setTextCursor(marks.front().cursor);
    }
}

void ManualPage::showNextMark() {
    if (!find(marked_)) {
        mark(marked_);
    }
}

QVariant ManualPage::loadResource(int /*type*/, const QUrl& name) {
    QImage picture =
        QImage(pathOf(name.path())).scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void ManualPage::say(const QString& text) {
    file_.clear();
    setPlainText(text);
}

void ManualPage::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    // The theme's colours are written into the text.
    if (event->type() == QEvent::PaletteChange && !file_.isEmpty()) {
        const int scroll = verticalScrollBar()->value();
        open(file_);
        mark(marked_);
        verticalScrollBar()->setValue(scroll);
    }
}

} // namespace orrery
