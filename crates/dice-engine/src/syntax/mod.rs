//! Text to tree, by recursive descent. This file has the arithmetic; its children have the rest.

mod cursor;
mod group;
mod modifier;
mod term;
mod words;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::ops::Range;

use oddsmith_core::{Error, ErrorKind, Fraction, Result};

use crate::number::{Function, Number, Operator};
use crate::program::{Kind, Link, Node, NodeId, Program, Span};
use crate::{Dialect, limits};
use cursor::{Cursor, END, fault};

const FUNCTIONS: [&str; 6] = ["floor", "ceil", "abs", "round", "min", "max"];

/// An expression, with what a roll needs in order to be shown.
#[derive(Debug)]
pub(crate) struct Parsed {
    pub(crate) program: Program,
    pub(crate) dialect: Dialect,
    pub(crate) text: String,
    /// Where in `text` the comment begins, if there is one.
    pub(crate) notation_end: usize,
    /// The dice terms, in the order in which a roll finishes them.
    pub(crate) terms: Vec<TermText>,
    pub(crate) labels: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct TermText {
    pub(crate) bytes: Range<usize>,
    pub(crate) label: Option<usize>,
}

struct Parser {
    cursor: Cursor,
    dialect: Dialect,
    nesting: u32,
    nodes: u32,
    terms: Vec<TermText>,
    labels: Vec<String>,
    /// A fault in meaning, held back so that a fault in spelling further on is reported first.
    deferred: Option<Error>,
}

pub(crate) fn parse(text: &str, dialect: Dialect) -> Result<Parsed> {
    let (cursor, terms, labels) = (Cursor::new(text)?, Vec::new(), Vec::new());
    let mut parser =
        Parser { cursor, dialect, nesting: 0, nodes: 0, terms, labels, deferred: None };
    let root = parser.expression()?;
    let Parser { mut cursor, terms, labels, deferred, .. } = parser;
    let notation_end = cursor.bytes(cursor.since(0)).end;
    let bare_comments = matches!(dialect, Dialect::Roll20 | Dialect::Avrae);
    let bare_comment = cursor.skip_spaces() && bare_comments && cursor.peek().is_alphabetic();
    if !bare_comment && !matches!(cursor.peek(), END | '#') {
        let hint = if cursor.peek().is_alphabetic() { " (a comment starts with `#`)" } else { "" };
        return Err(cursor.expected(&format!("an operator, a modifier or the end{hint}")));
    }
    let rounding = if dialect == Dialect::Avrae { Function::TowardsZero } else { Function::Floor };
    let parsed = Parsed {
        program: Program { root, rounding },
        dialect,
        text: cursor.tidy,
        notation_end,
        terms,
        labels,
    };
    deferred.map_or(Ok(parsed), Err)
}

impl Parser {
    fn node(&mut self, kind: Kind) -> Node {
        self.nodes += 1;
        Node::new(NodeId(self.nodes), kind)
    }

    fn chain(&mut self, first: Node, links: Vec<Link>) -> Node {
        if links.is_empty() { first } else { self.node(Kind::Chain(Box::new(first), links)) }
    }

    /// The members joined by one operator, as in `max(a, b, c)`. With no members it is 0.
    fn joined(&mut self, members: Vec<Node>, operator: Operator, span: Span) -> Node {
        let mut members = members.into_iter();
        let first = members.next().unwrap_or_else(|| self.node(Kind::Number(Number::Whole(0))));
        let links = members.map(|operand| Link { operator, operand, span }).collect();
        self.chain(first, links)
    }

    fn defer(&mut self, error: Error) {
        self.deferred.get_or_insert(error);
    }

    /// Operands with operators between them, all of one level.
    fn level(
        &mut self,
        operator: fn(&mut Cursor, Dialect) -> Option<Operator>,
        operand: fn(&mut Self) -> Result<Node>,
    ) -> Result<(Node, Vec<Link>)> {
        let (first, mut links, dialect) = (operand(self)?, Vec::new(), self.dialect);
        while let Some((start, operator)) = self.cursor.attempt(|cursor| {
            cursor.skip_spaces();
            Some((cursor.at, operator(cursor, dialect)?))
        }) {
            let operand = operand(self)?;
            links.push(Link { operator, operand, span: self.cursor.since(start) });
        }
        Ok((first, links))
    }

    fn expression(&mut self) -> Result<Node> {
        let (first, links) =
            self.level(|cursor, _| cursor.comparison().map(Operator::Compare), Self::sum)?;
        match links.get(1) {
            Some(second) if self.dialect != Dialect::Avrae => {
                let message = "comparisons do not chain; for \"both\", write `(a < b) * (b < c)`";
                Err(fault(ErrorKind::Syntax, second.span, message))
            }
            _ => Ok(self.chain(first, links)),
        }
    }

    fn sum(&mut self) -> Result<Node> {
        let operator = |cursor: &mut Cursor, _| match cursor.peek() {
            '+' => cursor.eat("+").then_some(Operator::Add),
            _ => cursor.eat("-").then_some(Operator::Subtract),
        };
        self.level(operator, Self::product).map(|(first, links)| self.chain(first, links))
    }

    fn product(&mut self) -> Result<Node> {
        let operator = |cursor: &mut Cursor, dialect| {
            let operator = match cursor.peek() {
                '*' => Operator::Multiply,
                'x' if dialect == Dialect::Standard => Operator::Multiply,
                '/' if cursor.eat("//") => return Some(Operator::FloorDivide),
                '/' => Operator::Divide,
                '%' if dialect == Dialect::Roll20 => Operator::Remainder,
                '%' => Operator::Modulo,
                _ => return None,
            };
            cursor.at += 1;
            Some(operator)
        };
        self.level(operator, Self::unary).map(|(first, links)| self.chain(first, links))
    }

    fn unary(&mut self) -> Result<Node> {
        if self.cursor.previous() == '*' && self.cursor.eat("*") {
            let span = self.cursor.since(self.cursor.at - 2);
            return Err(fault(
                ErrorKind::Unsupported,
                span,
                "powers are not covered; multiply instead",
            ));
        }
        let mut negative = false;
        while matches!(self.cursor.peek(), '+' | '-' | ' ') {
            negative ^= self.cursor.peek() == '-';
            self.cursor.at += 1;
        }
        let first_term = self.terms.len();
        let atom = self.atom()?;
        self.labels(first_term)?;
        Ok(match &atom.kind {
            Kind::Number(number) if negative => {
                self.node(Kind::Number(number.apply(Function::Negate)))
            }
            _ if negative => self.node(Kind::Apply(Function::Negate, Box::new(atom))),
            _ => atom,
        })
    }

    /// Reads an atom's labels, and gives them to those of its terms that have none nearer.
    fn labels(&mut self, first_term: usize) -> Result<()> {
        let mut labels = Vec::new();
        while self.cursor.eat_spaced("[") {
            labels.push(self.cursor.skip_while(|letter| letter != ']'));
            self.close("]", "`]` to end the label")?;
        }
        if !labels.is_empty() {
            let texts: Vec<_> =
                labels.into_iter().map(|span| self.cursor.text(span).trim()).collect();
            for term in &mut self.terms[first_term..] {
                term.label.get_or_insert(self.labels.len());
            }
            self.labels.push(texts.join(", "));
        }
        Ok(())
    }

    fn atom(&mut self) -> Result<Node> {
        let start = self.cursor.at;
        match (self.cursor.peek(), self.cursor.ahead(1)) {
            ('0'..='9', _) | ('.', '0'..='9') => self.number_or_dice(),
            ('(', _) => self.parenthesised(),
            ('{', _) => self.braced(),
            ('d', next) if next == 'f' || !next.is_alphabetic() => {
                self.cursor.at += 1;
                let one = self.node(Kind::Number(Number::Whole(1)));
                self.dice(start, one)
            }
            (letter, _) if letter.is_alphabetic() => self.function(),
            _ => Err(self.cursor.expected("a number, a die such as `d6`, or `(`")),
        }
    }

    fn number_or_dice(&mut self) -> Result<Node> {
        let start = self.cursor.at;
        let whole = self.cursor.integer()?.unwrap_or(0);
        let whole = self.node(Kind::Number(Number::Whole(whole)));
        if self.cursor.peek() == '.' && self.cursor.ahead(1).is_ascii_digit() {
            self.cursor.at += 1;
            self.cursor.skip_while(|letter| letter.is_ascii_digit());
            let decimal: Fraction = self.cursor.text(self.cursor.since(start)).parse()?;
            return Ok(self.node(Kind::Number(decimal.into())));
        }
        if self.eat_die_letter() { self.dice(start, whole) } else { Ok(whole) }
    }

    fn function(&mut self) -> Result<Node> {
        let word = self.cursor.skip_while(char::is_alphabetic);
        let name = self.cursor.text(word).to_ascii_lowercase();
        if !FUNCTIONS.contains(&&*name) {
            return Err(word.blame(Error::unknown_name("function", &name, FUNCTIONS)));
        }
        self.close("(", "`(` after the function's name")?;
        let mut arguments = self.nested(Self::members)?;
        self.close(")", "`,` or `)`")?;
        let span = self.cursor.since(word.start);
        let function = match &*name {
            "min" => return Ok(self.joined(arguments, Operator::Min, span)),
            "max" => return Ok(self.joined(arguments, Operator::Max, span)),
            "floor" => Function::Floor,
            "ceil" => Function::Ceil,
            "abs" => Function::Abs,
            _ => Function::Round,
        };
        match (arguments.pop(), arguments.is_empty()) {
            (Some(argument), true) => Ok(self.node(Kind::Apply(function, Box::new(argument)))),
            _ => Err(fault(ErrorKind::Syntax, span, format!("`{name}` takes one argument"))),
        }
    }

    fn members(&mut self) -> Result<Vec<Node>> {
        let mut members = Vec::from([self.expression()?]);
        while self.cursor.eat_spaced(",") {
            members.push(self.expression()?);
        }
        Ok(members)
    }

    /// Reads what follows an opening bracket.
    fn nested<T>(&mut self, read: fn(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == limits::DEEPEST_NESTING {
            let error =
                limits::exceeded("nested brackets", limits::DEEPEST_NESTING, "flatten them");
            return Err(self.cursor.since(self.cursor.at - 1).blame(error));
        }
        self.nesting += 1;
        let inside = read(self);
        self.nesting -= 1;
        inside
    }

    fn close(&mut self, bracket: &str, wanted: &str) -> Result<()> {
        self.cursor.skip_spaces();
        if self.cursor.eat(bracket) { Ok(()) } else { Err(self.cursor.expected(wanted)) }
    }
}
