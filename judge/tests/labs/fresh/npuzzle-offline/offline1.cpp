#include <iostream>
#include <vector>
#include <queue>
#include <set>
#include <string>
using namespace std;

int k;

class SearchNode{
public:
    vector<int> grid;
    int moves;
    int prev;
};

int heuristic(vector<int>& g, int type){
    int d = 0;
    for(int i=0;i<k*k;i++){
        if(g[i]==0 || g[i]==i+1) continue;
        if(type==2) d++;
        else d += abs(i/k-(g[i]-1)/k) + abs(i%k-(g[i]-1)%k);
    }
    return d;
}

bool solvable(vector<int>& g){
    int inv=0, blankRow=0;
    for(int i=0;i<k*k;i++){
        if(!g[i]) blankRow=k-i/k;
        for(int j=i+1;j<k*k;j++) if(g[j] && g[i]>g[j]) inv++;
    }
    if(k%2) return inv%2==0;
    return (inv+blankRow)%2==1;
}

int main(){
    cout<<"Grid size k: ";
    cin>>k;
    cout<<"Initial board (* for blank):"<<endl;
    vector<int> g;
    for(int i=0;i<k*k;i++){
        string s; cin>>s;
        g.push_back(s=="*" ? 0 : stoi(s));
    }
    if(!solvable(g)){ cout<<"Unsolvable puzzle"<<endl; return 0; }
    int type;
    cout<<"Heuristic? 1.Manhattan 2.Hamming : ";
    cin>>type;

    vector<SearchNode> all{{g,0,-1}};
    priority_queue<pair<int,int>> pq;
    set<vector<int>> closedList;
    pq.push({0,0});
    while(true){
        int id=pq.top().second; pq.pop();
        SearchNode u=all[id];
        if(heuristic(u.grid,type)==0){
            cout<<"Minimum number of moves = "<<u.moves<<"\n\n";
            string out;
            for(;id!=-1;id=all[id].prev){
                string b;
                for(int i=0;i<k*k;i++) b+=(all[id].grid[i]?to_string(all[id].grid[i]):"*")+(i%k==k-1?"\n":" ");
                out=b+"\n"+out;
            }
            cout<<out<<"Explored: "<<all.size()<<"\nExpanded: "<<closedList.size()<<endl;
            break;
        }
        if(!closedList.insert(u.grid).second) continue;
        int z=0; while(u.grid[z]) z++;
        for(int t:{z-k,z+k,z-1,z+1}){
            if(t<0||t>=k*k||(t/k!=z/k&&t%k!=z%k)) continue;
            SearchNode v{u.grid,u.moves+1,id};
            swap(v.grid[z],v.grid[t]);
            if(closedList.count(v.grid)) continue;
            all.push_back(v);
            pq.push({-(v.moves+heuristic(v.grid,type)),(int)all.size()-1});
        }
    }
}
