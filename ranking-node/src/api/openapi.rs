//! The API's description in OpenAPI 3.1. The replies' schemas are derived from their types.
#![allow(
    dead_code,
    reason = "the structs here only describe queries and the routes of `wildsum-signal`"
)]

use utoipa::openapi::path::{HttpMethod, Operation, OperationBuilder, Parameter, ParameterIn};
use utoipa::openapi::request_body::RequestBody;
use utoipa::openapi::schema::{AllOf, AnyOf, Schema};
use utoipa::openapi::{Content, Ref, RefOr, Required, Response};
use utoipa::{IntoParams, OpenApi, PartialSchema, ToSchema};
use wildsum_p2p::wire::ranking::schema::{Difficulty, Id};
use wildsum_p2p::wire::ranking::{
    ApiError, Coverage, DEFAULT_PAGE_ROWS, Issued, MoveStatus, Page, Placed, Player, RatedRow,
    Receipt, ScoreRow, Who,
};

use crate::desk::Noted;

const BYTES: &str = "application/octet-stream";

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Wildsum node",
        version = "1",
        description = "Boards, players and game records. Reading needs no key. Every POST but the taking of a move can be repeated safely."
    ),
    servers((url = "/api/v1")),
    components(schemas(ApiError, Coverage, Issued, MoveStatus, Node, Noted, Placed, Player, RatedRow, Rooms, Spanned, Winners))
)]
struct Base;

pub fn document() -> utoipa::openapi::OpenApi {
    let mut api = Base::openapi();
    api.components.get_or_insert_default().schemas.extend([
        ("RatedPage".into(), Page::<RatedRow>::schema()),
        ("ScorePage".into(), Page::<ScoreRow>::schema()),
        ("ReceiptPage".into(), Page::<Receipt>::schema()),
    ]);
    for (path, operation) in reads() {
        api.paths
            .add_path_operation(path, vec![HttpMethod::Get], operation);
    }
    for (path, id, summary, body, reply) in WRITES {
        let operation = operation(id, summary, json(named(reply))).request_body(upload(body));
        api.paths
            .add_path_operation(path, vec![HttpMethod::Post], operation);
    }
    for (path, method, operation) in moves() {
        let operation = operation.parameter(segment("move", named("Id")));
        api.paths.add_path_operation(path, vec![method], operation);
    }
    api
}

/// The path, the operation's id, its summary, its body and its reply.
#[rustfmt::skip]
const WRITES: [(&str, &str, &str, &str, &str); 6] = [
    ("/games", "handIn", "Hands in a finished game", "The record", "Receipt"),
    ("/tickets", "ticket", "Starts a ranked solo run", "A signed TicketRequest", "Issued"),
    ("/runs", "finishRun", "Hands in a solo run", "A signed FinishedRun", "Placed"),
    ("/daily", "answerDaily", "Hands in an answer to the Daily", "A signed DailyAnswer", "Placed"),
    ("/names", "rename", "Changes a player's name", "A signed Rename", "Who"),
    ("/reports", "report", "Reports a name or a public room to the operator", "A signed Report", "Noted"),
];

#[rustfmt::skip]
fn reads() -> [(&'static str, OperationBuilder); 10] {
    let get = |id, summary, reply| operation(id, summary, json(named(reply)));
    let (player, game) = (segment("player", named("Id")), segment("game", named("Id")));
    let date = segment("date", Day::schema());
    let board = segment("board", either("Game", "Mode"));
    let rows = AllOf::builder().item(either("RatedPage", "ScorePage")).item(named("Spanned"));
    [
        ("/node", get("node", "The node's key, addresses, protocol version and trusted witnesses", "Node")),
        ("/coverage", get("coverage", "Whether the boards leave out results that only a newer node can check", "Coverage")),
        ("/rooms", get("rooms", "The public rooms", "Rooms")),
        ("/leaderboard/{board}",
            operation("leaderboard", "A page of a rated or a solo board", json(Schema::AllOf(rows.build()).into()))
                .parameter(board.clone()).parameters(query::<Order>()).parameters(query::<Paging>()).parameters(query::<Own>())),
        ("/leaderboard/{board}/winners",
            get("winners", "Who came first in the last twelve weeks or months that had results", "Winners")
                .parameter(board).parameters(query::<Past>())),
        ("/daily/{date}",
            get("daily", "A page of one day's Daily board", "ScorePage")
                .parameter(date).parameters(query::<Paging>()).parameters(query::<Own>())),
        ("/players/{player}",
            get("player", "A player's ratings, ranks, history and recent games", "Player").parameter(player.clone())),
        ("/players/{player}/games",
            get("playerGames", "A page of a player's games, newest first", "ReceiptPage")
                .parameter(player).parameters(query::<Paging>())),
        ("/games/{game}",
            operation("record", "A game's record, as wildsum-cli verify reads it", download()).parameter(game.clone())),
        ("/games/{game}/receipt", get("receipt", "What a sealed game did to its players", "Receipt").parameter(game)),
    ]
}

#[rustfmt::skip]
fn moves() -> [(&'static str, HttpMethod, OperationBuilder); 3] {
    let status = |id, summary| operation(id, summary, json(named("MoveStatus")));
    [
        ("/moves/{move}", HttpMethod::Post,
            status("leaveMove", "Leaves a profile for another device, for ten minutes").request_body(upload("The sealed profile"))),
        ("/moves/{move}", HttpMethod::Get, status("moveStatus", "Whether a profile is waiting, taken or gone")),
        ("/moves/{move}/take", HttpMethod::Post, operation("takeMove", "Gives the sealed profile, once only", download())),
    ]
}

fn upload(what: &str) -> Option<RequestBody> {
    let body = RequestBody::builder()
        .description(Some(what))
        .required(Some(Required::True));
    Some(body.content(BYTES, Content::default()).build())
}

fn download() -> Response {
    let reply = Response::builder().description("OK");
    reply.content(BYTES, Content::default()).build()
}

fn operation(id: &str, summary: &str, reply: Response) -> OperationBuilder {
    let mut refusal = json(named("Error"));
    refusal.description = "Refused. Retry after 429 and 503 only.".into();
    let operation = Operation::builder()
        .operation_id(Some(id))
        .summary(Some(summary));
    operation
        .response("200", reply)
        .response("default", refusal)
}

fn json(schema: RefOr<Schema>) -> Response {
    let reply = Response::builder().description("OK");
    reply
        .content("application/json", Content::new(Some(schema)))
        .build()
}

fn named(schema: &str) -> RefOr<Schema> {
    Ref::from_schema_name(schema).into()
}

fn either(one: &str, other: &str) -> RefOr<Schema> {
    Schema::AnyOf(AnyOf::builder().item(named(one)).item(named(other)).build()).into()
}

fn segment(name: &str, schema: RefOr<Schema>) -> Parameter {
    let parameter = Parameter::builder()
        .name(name)
        .parameter_in(ParameterIn::Path);
    parameter
        .required(Required::True)
        .schema(Some(schema))
        .build()
}

fn query<T: IntoParams>() -> Option<Vec<Parameter>> {
    Some(T::into_params(|| Some(ParameterIn::Query)))
}

#[derive(ToSchema)]
#[schema(format = "date")]
struct Day(String);

#[derive(IntoParams)]
struct Paging {
    /// Rows to skip
    #[param(nullable = false, default = 0)]
    offset: Option<u32>,
    /// Rows wanted; at most 200 are given
    #[param(nullable = false, default = json!(DEFAULT_PAGE_ROWS))]
    limit: Option<u64>,
}

#[derive(IntoParams)]
struct Own {
    /// Whose row to put in own
    #[param(nullable = false)]
    player: Option<Id>,
}

#[derive(IntoParams)]
struct Order {
    /// For a game's board; rating by default
    #[param(nullable = false, inline)]
    by: Option<By>,
    /// The present UTC week or month, in which games rank by the points won; all by default
    #[param(nullable = false, inline)]
    period: Option<Period>,
    /// For the solo boards; normal by default
    #[param(nullable = false)]
    difficulty: Option<Difficulty>,
}

#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
enum By {
    Rating,
    Points,
}

#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
enum Period {
    Week,
    Month,
    All,
}

#[derive(IntoParams)]
struct Past {
    /// Week by default, and never all
    #[param(nullable = false, inline)]
    period: Option<Period>,
    /// Only those that ended before this day
    #[param(nullable = false, inline)]
    before: Option<Day>,
    /// For the solo boards; normal by default
    #[param(nullable = false)]
    difficulty: Option<Difficulty>,
}

#[derive(ToSchema)]
struct Span {
    period: Period,
    first: Day,
    last: Day,
}

#[derive(ToSchema)]
struct Spanned {
    /// Absent for all time
    #[schema(nullable = false)]
    span: Option<Span>,
}

#[derive(ToSchema)]
struct Winners {
    entries: Vec<Won>,
}

#[derive(ToSchema)]
struct Won {
    span: Span,
    /// More than one if they tied
    winners: Vec<Who>,
    /// The points won in rated games, or in the unit of a solo row's score
    score: u32,
}

#[derive(ToSchema)]
struct Node {
    key: Id,
    protocol: u16,
    version: String,
    /// The address to share
    url: String,
    /// libp2p multiaddresses
    addresses: Vec<String>,
    quic_port: Option<u16>,
    /// The UDP port on which it answers STUN
    #[schema(nullable = false)]
    stun_port: Option<u16>,
    witness: bool,
    /// It runs inside a player's app
    in_app: bool,
    trusted: Vec<Id>,
    /// There is room for another connection from this address
    accepting: bool,
    /// The newest version of the rules whose games it can check
    rules: u16,
    /// The games that it can check
    games: Vec<String>,
    /// It has an operator to take reports
    reports: bool,
    /// It carries the packets of a large race
    crowds: bool,
    /// The club's name. Plain text: escape it.
    #[schema(nullable = false)]
    name: Option<String>,
    #[schema(nullable = false)]
    welcome: Option<String>,
    /// How to reach the operator
    #[schema(nullable = false)]
    contact: Option<String>,
}

#[derive(ToSchema)]
struct Rooms {
    rooms: Vec<Room>,
}

#[derive(ToSchema)]
struct Room {
    code: String,
    host: Id,
    /// The host's name
    name: String,
    game: String,
    summary: String,
    /// The version of the rules that it is played under
    version: u16,
    seats: u8,
    taken: u8,
    rated: bool,
    locked: bool,
    started: bool,
}
