#include <bits/stdc++.h>
using namespace std;
typedef pair<int,string> PIS;
const string ed="135702684";
int dx[4]={-1,0,1,0},dy[4]={0,1,0,-1};
unordered_map<string,int> dist;
int f(string s){
    int res=0;
    for(int i=0;i<9;i++)
        if(s[i]!='0'){
            int t=ed.find(s[i]);
            res+=abs(i/3-t/3)+abs(i%3-t%3);
        }
    return res;
}
int astar(string st){
    priority_queue<PIS,vector<PIS>,greater<PIS>> heap;
    dist[st]=0;
    heap.push({f(st),st});
    while(heap.size()){
        string s=heap.top().second;
        heap.pop();
        int d=dist[s];
        if(s==ed) return d;
        int k=s.find('0'),x=k/3,y=k%3;
        for(int i=0;i<4;i++){
            int a=x+dx[i],b=y+dy[i];
            if(a<0||a>2||b<0||b>2) continue;
            swap(s[k],s[a*3+b]);
            if(!dist.count(s)||dist[s]>d+1){
                dist[s]=d+1;
                heap.push({d+1+f(s),s});
            }
            swap(s[k],s[a*3+b]);
        }
    }
    return -1;
}
int main(){
    string st;
    cin>>st;
    cout<<astar(st)<<endl;
    return 0;
}
